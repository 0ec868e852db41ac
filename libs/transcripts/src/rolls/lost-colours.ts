import type { Message, Roll } from '../transcript';

/**
 * In a paste that kept the digits of its colour codes, 47 can read 0347 and 5 can read 035. Such a roll was made, but
 * nobody can say what it showed.
 */
export function unlessGarbled(roll: Roll, messages: readonly Message[]): Roll {
  const padded = (messages[roll.message]?.text.match(/\b0\d+/g) ?? []).map(Number);
  const isGarbled = roll.faces.some((face) => padded.includes(face) || face > (roll.sides ?? Infinity));
  return isGarbled ? { ...roll, faces: [], total: null } : roll;
}
