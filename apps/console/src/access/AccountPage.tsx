import { LogOut, Plus } from 'lucide-react';
import { BUILT_IN_ADMIN } from '#access';
import { post } from '../api/client';
import { useWrite } from '../api/queries';
import { signOut, useMe } from '../api/session';
import { useFormDraft } from '../forms/use-form-draft';
import { Button, Card, CopyButton, DialogButton, Form, LinkButton, Page, TextField } from '../ui';
import { ChatCode } from './ChatCode';
import { KeyList } from './KeyList';
import { LinkedAccounts } from './LinkedAccounts';
import { OwnData } from './OwnData';
import { ShownOnce } from './ShownOnce';

export default function AccountPage() {
  const me = useMe();
  if (!me) return null;
  const actions = (
    <>
      <LinkButton to="/fights?player=me">My fights</LinkButton>
      <LinkButton to="/characters?owner=me">My characters</LinkButton>
      <LinkButton to="/members/me/findings">My findings</LinkButton>
      <Button icon={LogOut} onClick={signOut}>
        Sign out
      </Button>
    </>
  );
  return (
    <Page title={me.label} lead={`Signed in with the ${me.role} role.`} actions={actions}>
      {me.id === BUILT_IN_ADMIN.id ? (
        <Card title="Keys">
          <p>
            This account's one key is the ADMIN_KEY setting. For daily work, invite yourself as a member, so that
            rulings carry your own name.
          </p>
          <div className="row">
            <LinkButton to="/admin/members">Go to the members</LinkButton>
          </div>
        </Card>
      ) : (
        <Card
          title="Keys"
          actions={
            <DialogButton icon={Plus} label="New key">
              {() => <NewKey />}
            </DialogButton>
          }
        >
          <KeyList keys={me.keys} path="/v1/me/keys" />
        </Card>
      )}
      {me.id !== BUILT_IN_ADMIN.id && <ChatCode />}
      {me.id !== BUILT_IN_ADMIN.id && <LinkedAccounts me={me} />}
      {me.id !== BUILT_IN_ADMIN.id && <OwnData />}
    </Page>
  );
}

function NewKey() {
  const draft = useFormDraft('new-key', { label: '' });
  const issue = useWrite(() => post('/v1/me/keys', draft.value), draft.drop);
  if (issue.data) {
    return (
      <>
        <ShownOnce what="key" secret={issue.data.key}>
          Whoever has this key can act as you.
        </ShownOnce>
        <CopyButton text={issue.data.link}>Copy it as a sign-in link</CopyButton>
      </>
    );
  }
  return (
    <Form write={issue} onSubmit={issue.mutate} submit="Make the key">
      <TextField label="What it is for" placeholder="My phone" required {...draft.field('label')} />
    </Form>
  );
}
