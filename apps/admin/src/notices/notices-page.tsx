import {
  type Announcement,
  ANNOUNCEMENT_LIMITS,
  getAnnouncements,
  listAnnouncements,
  postAnnouncement,
  withdrawAnnouncement,
} from '@parlor/contracts';
import { Badge, PageHeader, Select, TextField } from '@parlor/ui';
import { Megaphone, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Action } from '../actions/action';
import { buttonColumn, column, textColumn, timeColumn } from '../figures/columns';
import { Figures } from '../figures/figure';
import { PagedList } from '../figures/paged-list';
import { usePages, useRead } from '../server/reading';
import { QueueSwitch } from './queue-switch';

const { length, defaultMinutes, maxMinutes, shownAtOnce } = ANNOUNCEMENT_LIMITS;
const EVERY_MS = 30_000;
const SPANS = {
  '15 minutes': 15,
  'An hour': 60,
  'A day': defaultMinutes,
  'A week': 7 * 1440,
  '30 days': maxMinutes,
};
const TONES = { info: 'News', warning: 'Warning' };

const POST = (
  <Action
    endpoint={postAnnouncement}
    label="Post an announcement"
    icon={Megaphone}
    variant="primary"
    title="Post an announcement"
    effect={`Every player sees it at once, as a banner. The newest ${shownAtOnce} are shown.`}
    input={(typed) => ({
      text: typed('text'),
      tone: typed('tone') as Announcement['tone'],
      minutes: Number(typed('minutes')),
    })}
    done="The announcement is up."
  >
    <TextField label="Text" name="text" maxLength={length} required data-autofocus />
    <Select label="Tone" name="tone">
      {Object.entries(TONES).map(([tone, name]) => (
        <option key={tone} value={tone}>
          {name}
        </option>
      ))}
    </Select>
    <Select label="Shown for" name="minutes" defaultValue={defaultMinutes}>
      {Object.entries(SPANS).map(([name, minutes]) => (
        <option key={name} value={minutes}>
          {name}
        </option>
      ))}
    </Select>
  </Action>
);

function Announcements(): ReactNode {
  const shown = useRead(getAnnouncements, {}, { refetchInterval: EVERY_MS }).data?.items ?? [];
  // By the server's word where possible, because this device's clock may be off.
  function stateOf({ id, endsAt }: Announcement): string {
    if (shown.some((one) => one.id === id)) return 'Showing';
    return shown.length === shownAtOnce && Date.parse(endsAt) > Date.now() ? 'Behind newer ones' : 'Ended';
  }
  return (
    <PagedList<Announcement>
      title="Announcements"
      query={usePages(listAnnouncements, {}, EVERY_MS)}
      rowKey={({ id }) => id}
      empty="Nothing has been announced."
      columns={[
        textColumn('Text', (row) => row.text),
        column('State', stateOf, (row) => (
          <Badge tone={stateOf(row) === 'Showing' ? 'good' : undefined}>{stateOf(row)}</Badge>
        )),
        column('Tone', (row) => TONES[row.tone]),
        timeColumn('Posted', (row) => row.postedAt),
        timeColumn('Until', (row) => row.endsAt),
        buttonColumn(
          (row) =>
            stateOf(row) !== 'Ended' && (
              <Action
                endpoint={withdrawAnnouncement}
                label="Withdraw"
                icon={X}
                title="Withdraw this announcement?"
                effect={`“${row.text}” leaves every screen at once.`}
                input={() => ({ id: row.id })}
                done="The announcement was withdrawn."
              />
            ),
        ),
      ]}
    />
  );
}

export default function NoticesPage(): ReactNode {
  return (
    <>
      <PageHeader
        title="Notices and queues"
        subtitle="Tell every player something, or stop pairing for maintenance."
        actions={POST}
      />
      <Figures>
        <QueueSwitch />
        <Announcements />
      </Figures>
    </>
  );
}
