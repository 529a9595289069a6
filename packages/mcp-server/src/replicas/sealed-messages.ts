import { EncryptJWT, exportJWK, generateKeyPair, importJWK, type JWK, jwtDecrypt } from 'jose';

const HEADER = { alg: 'ECDH-ES', enc: 'A256GCM' };

/** Opens messages that were sealed for one replica. */
export interface Letterbox<Message> {
  readonly publicKey: JWK;
  readonly open: (sealed: string) => Promise<Message>;
}

/** The private key never leaves this process. */
export async function createLetterbox<Message>(): Promise<Letterbox<Message>> {
  const { publicKey, privateKey } = await generateKeyPair(HEADER.alg, { crv: 'P-256' });
  return {
    publicKey: await exportJWK(publicKey),
    open: async (sealed) => (await jwtDecrypt(sealed, privateKey)).payload.message as Message,
  };
}

/** Encrypts a message. It may hold a call's stdin or output, which the store that carries it must not see. */
export async function seal(message: unknown, publicKey: JWK): Promise<string> {
  return new EncryptJWT({ message }).setProtectedHeader(HEADER).encrypt(await importJWK(publicKey, HEADER.alg));
}
