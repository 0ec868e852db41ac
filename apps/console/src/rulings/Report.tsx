import { useQuery } from '@tanstack/react-query';
import { Fragment, useState } from 'react';
import { get, request } from '../api/client';
import { useFight } from '../fight/context';
import { CopyButton, Loaded, Segments } from '../ui';

export function Report({ ruling }: { ruling: string }) {
  const [format, setFormat] = useState('markdown');
  const path = `${useFight().path}/rulings/${ruling}/report` as const;
  const report = useQuery({
    queryKey: [path, format],
    queryFn: async ({ signal }) =>
      format === 'markdown'
        ? (await get(`${path}/parts`, signal)).parts
        : [await (await request(`${path}?format=${format}`, { signal })).text()],
  });
  return (
    <>
      <Segments
        label="Format"
        choices={[
          ['markdown', 'For Discord'],
          ['bbcode', 'For a forum'],
        ]}
        value={format}
        onChange={setFormat}
      />
      <Loaded query={report}>
        {(parts) =>
          parts.map((text, index) => (
            <Fragment key={index}>
              <div className="row">
                <CopyButton variant="primary" text={text}>
                  {parts.length === 1 ? 'Copy the report' : `Copy part ${index + 1} of ${parts.length}`}
                </CopyButton>
              </div>
              <pre>{text}</pre>
            </Fragment>
          ))
        }
      </Loaded>
    </>
  );
}
