import { folded, InputError, inQuotes } from '#engine';
import type { Refusal } from '#refusal';
import type { Call } from './call';

/** These say what is wrong, and not with what. */
const WITHOUT_SUBJECT = /^(?:This|The (?:most|least) allowed)\b/;
const CARRY_IN_JSON = ', or add "carry": false to start them fresh.';

/** A refusal for someone who typed a line, and sent no document. */
export function explainRefusal(call: Call, refusal: Refusal): string {
  // "Bo yields, but the fight is over" reads like news.
  if (refusal.kind === 'against-rules') return `Not taken: ${refusal.message}`;
  const [{ field, message } = { field: '', message: refusal.message }] =
    refusal instanceof InputError ? refusal.problems : [];
  const name = field.replace(/\[\d+\]/g, '').replace(/.*\./, '');
  const isNeeded = WITHOUT_SUBJECT.test(message) || folded(call.request.text).includes(`${folded(name)}=`);
  const fresh = `To start them fresh, a GM adds carry=false to ${call.spell('open')} or ${call.spell('join')}.`;
  const words = message.replace(CARRY_IN_JSON, () => ` on their page, under ${call.links.to('/characters')}\n${fresh}`);
  return name !== '' && isNeeded ? `About ${inQuotes(name)}: ${words}` : words;
}
