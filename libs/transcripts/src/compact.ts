/**
 * The same text, in as little memory as V8 can hold it. A piece of a longer text keeps all of that alive, at two bytes a
 * letter if there is one dash or emoji anywhere in it, and a text that was joined together keeps each of its parts.
 */
export const compact = (text: string): string => JSON.parse(JSON.stringify(text)) as string;
