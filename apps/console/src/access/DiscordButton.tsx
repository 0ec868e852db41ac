import { LogIn } from 'lucide-react';
import { useGet } from '../api/queries';
import { Button, type Look } from '../ui';
import { leaveForDiscord, type Trip } from './discord-trip';

/** Null where it is not set up, and undefined until that is known. */
export const useDiscord = () => useGet('/v1/sign-in').data?.discord;

export function DiscordButton({ trip, ...look }: Look & { trip: Trip }) {
  const discord = useDiscord();
  if (!discord) return null;
  return (
    <Button icon={LogIn} {...look} onClick={() => leaveForDiscord(discord.authorizeUrl, trip)}>
      {trip.linking === undefined ? 'Sign in with Discord' : 'Link Discord'}
    </Button>
  );
}
