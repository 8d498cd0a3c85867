import { Button, Dialog } from '@parlor/ui';
import { useQueryClient } from '@tanstack/react-query';
import { Fragment, type ReactNode, useCallback, useState } from 'react';

interface Props {
  readonly children: (onWentBack: () => void) => ReactNode;
}

/** When a failover undoes moves, nothing that a battle's screen holds can be trusted, so it is made anew. */
export function StartingOver({ children }: Props): ReactNode {
  const queryClient = useQueryClient();
  const [times, setTimes] = useState(0);
  const [told, setTold] = useState(0);
  const startOver = useCallback(() => {
    void queryClient.invalidateQueries();
    setTimes((before) => before + 1);
  }, [queryClient]);
  const close = (): void => setTold(times);
  const playOn = (
    <Button variant="primary" onClick={close} data-autofocus>
      Go on
    </Button>
  );
  return (
    <>
      <Fragment key={times}>{children(startOver)}</Fragment>
      {told < times && (
        <Dialog title="The battle went back" onClose={close} actions={playOn}>
          <p>
            Our server failed, and the last moves were lost. We are sorry. The board shows where the battle
            stands now.
          </p>
        </Dialog>
      )}
    </>
  );
}
