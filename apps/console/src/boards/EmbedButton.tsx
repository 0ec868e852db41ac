import { THEMES } from '@application/embeds/embeds.types';
import { keepPreviousData } from '@tanstack/react-query';
import { Code } from 'lucide-react';
import { useState } from 'react';
import { withQuery } from '../api/client';
import { useGet } from '../api/queries';
import { useCommunity } from '../api/session';
import { labelOf } from '../lib/words';
import { CopyButton, DialogButton, Loaded, Select, TextField } from '../ui';
import type { EmbedCodesPath } from './paths';
import './embed.css';

const ROWS = ['5', '10', '25'].map((rows) => [rows, `Top ${rows}`] as const);

const CODES = [
  ['bbcode', 'BBCode', 'BBCode, for a forum'],
  ['image', 'address', "The image's address, for Discord"],
  ['html', 'HTML', 'HTML, for a web page'],
  ['markdown', 'Markdown', 'Markdown, for a wiki'],
] as const;

/** `path` gives the codes of the board that is on show. There is no button where boards are for members. */
export function EmbedButton({ path }: { path: EmbedCodesPath }) {
  if (!useCommunity().data?.publicBoards) return null;
  return (
    <DialogButton variant="quiet" icon={Code} label="Embed" title="Put this board on another site">
      {() => <Codes path={path} />}
    </DialogButton>
  );
}

function Codes({ path }: { path: EmbedCodesPath }) {
  const [limit, setLimit] = useState('10');
  const [theme, setTheme] = useState('light');
  const query = useGet(withQuery(path, { limit, theme }), { placeholderData: keepPreviousData });
  return (
    <>
      <div className="row">
        <Select label="Rows" choices={ROWS} value={limit} onChange={setLimit} />
        <Select
          label="Colours"
          choices={THEMES.map((each) => [each, labelOf(each)])}
          value={theme}
          onChange={setTheme}
        />
      </div>
      <Loaded query={query}>
        {(codes) => (
          <>
            {/* The codes have the service's public address, and this page may load only from the one that it came by. */}
            <img
              className="embed-preview"
              src={codes.image.slice(codes.image.indexOf('/v1/'))}
              alt="The board as it will look"
            />
            {CODES.map(([code, name, label]) => (
              <div key={code} className="row bottom">
                <div className="grow">
                  <TextField
                    readOnly
                    label={label}
                    value={codes[code]}
                    onChange={() => undefined}
                    onFocus={({ target }) => target.select()}
                  />
                </div>
                <CopyButton text={codes[code]}>
                  Copy<span className="visually-hidden"> the {name}</span>
                </CopyButton>
              </div>
            ))}
            <p className="muted small">
              It keeps up with the board, though Discord holds on to the picture that it first saw.
            </p>
          </>
        )}
      </Loaded>
    </>
  );
}
