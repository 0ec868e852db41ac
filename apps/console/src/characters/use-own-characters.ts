import { useGet } from '../api/queries';

export const useOwnCharacters = () => useGet('/v1/characters?owner=me&limit=500');
