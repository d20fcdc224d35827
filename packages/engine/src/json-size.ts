/** Far more than any request has. Parsed, a value can take fifty times the room of its text. */
export const MOST_JSON_VALUES = 50_000;

/** Counts the brackets and commas outside strings, without building anything. */
export function hasTooManyValues(json: string): boolean {
  if (json.length <= MOST_JSON_VALUES) return false;
  let values = 0;
  let isInString = false;
  for (let index = 0; index < json.length && values <= MOST_JSON_VALUES; index++) {
    const character = json[index];
    if (character === '"') isInString = !isInString;
    else if (isInString) index += character === '\\' ? 1 : 0;
    else if (character === '[' || character === '{' || character === ',') values++;
  }
  return values > MOST_JSON_VALUES;
}
