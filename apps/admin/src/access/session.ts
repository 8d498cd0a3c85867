import { type Admin, adminWhoAmI } from '@parlor/contracts';
import { queryClient } from '../server/client';
import { useRead } from '../server/reading';

export const useSession = (): ReturnType<typeof useRead<typeof adminWhoAmI>> =>
  useRead(adminWhoAmI, {}, { refetchOnMount: false });

export const useMayAct = (): boolean => useSession().data?.admin?.role === 'operator';

/** Forgets all that the last admin read. */
export function adminChanged(admin: Admin | null): void {
  queryClient.setQueryData([adminWhoAmI.name, {}], { admin });
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== adminWhoAmI.name });
}
