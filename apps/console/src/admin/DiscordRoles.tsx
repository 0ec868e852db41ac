import { Plus, X } from 'lucide-react';
import { ROLES } from '#access';
import type { DiscordRoles as Mapping, RoleMapping } from '#community';
import { useDiscord } from '../access/DiscordButton';
import { put } from '../api/client';
import { useGet } from '../api/queries';
import { useEdit } from '../forms/use-edit';
import { Button, Card, Form, Loaded, TextField } from '../ui';
import { RoleSelect } from './RoleSelect';
import { SavedBadge } from './SavedBadge';

const PATH = '/v1/settings/discord-roles';

export function DiscordRoles() {
  const discord = useDiscord();
  const query = useGet(PATH);
  return (
    <Card title="Sign in with Discord">
      {discord === null ? (
        <p className="muted">
          It is off. To let the members of your Discord server in without an invitation, start the service with
          DISCORD_CLIENT_ID, DISCORD_CLIENT_SECRET and DISCORD_SERVER_ID.
        </p>
      ) : (
        <>
          <p className="muted">
            Members of your server join as players. A role there can give a higher one here, from their next sign-in.
            Discord never takes away a role that an admin gave.
          </p>
          <Loaded query={query}>{(saved) => <Editor saved={saved} />}</Loaded>
        </>
      )}
    </Card>
  );
}

function Editor({ saved }: { saved: Mapping }) {
  const edit = useEdit('discord-roles', saved, { send: (changes, was) => put(PATH, { ...saved, ...changes, was }) });
  const { roles } = edit.value;
  const change = (index: number, ...mappings: RoleMapping[]) =>
    edit.set({ roles: roles.toSpliced(index, 1, ...mappings) });
  const also = (
    <>
      <Button icon={Plus} onClick={() => change(roles.length, { discordRole: '', role: 'recorder' })}>
        Add a role
      </Button>
      <SavedBadge isSaved={edit.isSaved} />
    </>
  );
  return (
    <Form {...edit.form} submit="Save the roles" also={also}>
      {roles.map((mapping, index) => (
        <fieldset key={index} className="group">
          <legend className="row">
            Role {index + 1}
            <Button
              compact
              variant="quiet"
              icon={X}
              aria-label={`Remove role ${index + 1}`}
              onClick={() => change(index)}
            />
          </legend>
          <div className="fields roomy">
            <TextField
              label="Discord role's ID"
              hint="With Developer Mode on, right-click the role and copy its ID."
              inputMode="numeric"
              pattern="\s*\d{15,20}\s*"
              required
              value={mapping.discordRole}
              onChange={(discordRole) => change(index, { ...mapping, discordRole })}
            />
            <RoleSelect
              label="Gives"
              roles={ROLES.slice(1)}
              value={mapping.role}
              onChange={(role) => change(index, { ...mapping, role })}
            />
          </div>
        </fieldset>
      ))}
    </Form>
  );
}
