import { Select } from '../ui';

const ENCODINGS = Object.entries({
  'utf-8': 'Unicode',
  'utf-16le': 'Unicode',
  'utf-16be': 'Unicode',
  'windows-1252': 'Western',
  macintosh: 'Western, old Mac',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1257': 'Baltic',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
});

export function EncodingSelect(props: { value: string; onChange: (encoding: string) => void }) {
  return (
    <Select
      label="Encoding"
      blank="Detect"
      choices={ENCODINGS.map(([name, script]) => [name, `${name} (${script})`])}
      {...props}
    />
  );
}
