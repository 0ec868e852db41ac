import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { request } from '../api/client';
import { useFight } from '../fight/context';
import { CopyButton, Loaded, Segments } from '../ui';

export function Report({ ruling }: { ruling: string }) {
  const [format, setFormat] = useState('markdown');
  const path = `${useFight().path}/rulings/${ruling}/report?format=${format}`;
  const report = useQuery({
    queryKey: [path],
    queryFn: async ({ signal }) => (await request(path, { signal })).text(),
  });
  return (
    <>
      <div className="row spread">
        <Segments
          label="Format"
          choices={[
            ['markdown', 'For Discord'],
            ['bbcode', 'For a forum'],
          ]}
          value={format}
          onChange={setFormat}
        />
        {report.data && (
          <CopyButton variant="primary" text={report.data}>
            Copy the report
          </CopyButton>
        )}
      </div>
      <Loaded query={report}>{(text) => <pre>{text}</pre>}</Loaded>
    </>
  );
}
