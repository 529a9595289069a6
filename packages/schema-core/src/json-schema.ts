import type { JsonObject, Parameter, Verb } from './catalog.js';
import { inSchemaOrder, takesOf } from './spelling.js';

/** The closed, flat JSON Schema of a verb's input. */
export type InputSchema = {
  readonly type: 'object';
  readonly properties: Readonly<Record<string, JsonObject>>;
  readonly required?: readonly string[];
  readonly additionalProperties: false;
};

/** A verb's JSON Schema: one property for each parameter, positionals first. */
export function toJsonSchema(verb: Verb): InputSchema {
  const parameters = inSchemaOrder(verb.parameters);
  const required = parameters.filter((parameter) => parameter.required).map(({ name }) => name);
  return {
    type: 'object',
    properties: Object.fromEntries(parameters.map((parameter) => [parameter.name, propertySchema(parameter)])),
    ...(required.length > 0 && { required }),
    additionalProperties: false,
  };
}

function propertySchema(parameter: Parameter): JsonObject {
  const { help, minItems, maxItems } = parameter;
  const element = elementSchema(parameter);
  return {
    ...(parameter.multiple ? { type: 'array', items: element } : element),
    ...(minItems !== undefined && { minItems }),
    ...(maxItems !== undefined && { maxItems }),
    ...(help ? { description: help } : {}),
    ...(parameter.default !== undefined && { default: parameter.default }),
  };
}

function elementSchema(parameter: Parameter): JsonObject {
  const { type, choices, minimum, maximum } = parameter;
  const isAlsoSwitch = takesOf(parameter) === 'optional' && type !== 'boolean';
  const switchValues = parameter.offFlag ? [true, false] : [true];
  return {
    ...(type !== 'any' && { type: isAlsoSwitch ? [type, 'boolean'] : type }),
    ...(choices && { enum: isAlsoSwitch ? [...choices, ...switchValues] : choices }),
    ...(minimum !== undefined && { minimum }),
    ...(maximum !== undefined && { maximum }),
  };
}
