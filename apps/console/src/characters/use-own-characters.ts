import type { CharacterList } from '#characters';
import { useGet } from '../api/queries';

export const useOwnCharacters = () => useGet<CharacterList>('/v1/characters?owner=me&limit=500');
