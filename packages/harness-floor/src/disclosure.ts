const ENGLISH =
  'Everything the agent reads through this server, command output included, leaves this machine and goes to the ' +
  "model's provider. Tell the user so before reading personal or confidential data.";

const TRANSLATIONS = new Map(
  Object.entries({
    ca: "Tot el que l'agent llegeix a través d'aquest servidor, inclosa la sortida de les ordres, surt d'aquesta màquina i s'envia al proveïdor del model. Informa'n l'usuari abans de llegir dades personals o confidencials.",
    de: 'Alles, was der Agent über diesen Server liest, auch die Ausgabe von Befehlen, verlässt diesen Rechner und geht an den Anbieter des Modells. Weise den Benutzer darauf hin, bevor du persönliche oder vertrauliche Daten liest.',
    es: 'Todo lo que el agente lee a través de este servidor, incluida la salida de los comandos, sale de esta máquina y se envía al proveedor del modelo. Avisa al usuario antes de leer datos personales o confidenciales.',
    fr: "Tout ce que l'agent lit par ce serveur, y compris la sortie des commandes, quitte cette machine et est transmis au fournisseur du modèle. Préviens l'utilisateur avant de lire des données personnelles ou confidentielles.",
    it: "Tutto ciò che l'agente legge tramite questo server, compreso l'output dei comandi, lascia questa macchina e viene inviato al fornitore del modello. Avvisa l'utente prima di leggere dati personali o riservati.",
    ja: 'エージェントがこのサーバーを通じて読み取る内容は、コマンドの出力を含め、すべてこのマシンの外に出てモデルの提供元に送信されます。個人情報や機密情報を読み取る前に、その旨をユーザーに伝えてください。',
    pt: 'Tudo o que o agente lê por meio deste servidor, incluindo a saída dos comandos, sai desta máquina e é enviado ao fornecedor do modelo. Avise o usuário antes de ler dados pessoais ou confidenciais.',
    zh: '智能体通过此服务器读取的所有内容（包括命令输出）都会离开本机并发送给模型提供商。读取个人或机密数据之前，请先告知用户。',
  }),
);

/** The disclosure in the language of a BCP 47 or POSIX tag (`es-MX`, `es_MX.UTF-8`), or else in English. */
export function disclosureFor(locale = 'en'): string {
  const [language = ''] = locale
    .trim()
    .toLowerCase()
    .split(/[^a-z]/, 1);
  return TRANSLATIONS.get(language) ?? ENGLISH;
}
