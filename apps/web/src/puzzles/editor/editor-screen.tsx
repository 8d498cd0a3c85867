import { PUZZLE_RULESET, readLevel, writeLevel } from '@parlor/puzzle-rules';
import { Button, IconButton, PageHeader, Panel, saveFile, Switch, TextArea, toast } from '@parlor/ui';
import { Download, FilePlus2, Globe, Minus, Play, Plus, Redo2, Undo2, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { BLANK, type Drawing, hintsOf, levelOf } from './drawing';
import { Easel } from './easel';
import styles from './editor.module.css';
import { ImportDialog } from './import-dialog';
import { PublishDialog, TitleField } from './publish-dialog';
import { edit, redoEdit, undoEdit, useDrawing } from './use-drawing';
import { Verdict } from './verdict';

const { minSide, maxSide, firstMergingWorld, maxHints, maxHintLength } = PUZZLE_RULESET;
const SIDES = { width: ['Width', 'Narrower', 'Wider'], height: ['Height', 'Shorter', 'Taller'] } as const;

function Stepper({ drawing, side }: { drawing: Drawing; side: keyof typeof SIDES }): ReactNode {
  const [[label, less, more], size] = [SIDES[side], drawing[side]];
  const resize = (by: number): void => edit((before) => ({ ...before, [side]: size + by }));
  return (
    <div role="group" aria-label={label} className={styles.stepper}>
      <span>{label}</span>
      <IconButton icon={Minus} label={less} disabled={size <= minSide} onClick={() => resize(-1)} />
      <b aria-live="polite">{size}</b>
      <IconButton icon={Plus} label={more} disabled={size >= maxSide} onClick={() => resize(1)} />
    </div>
  );
}

function hintsFault(drawing: Drawing): string | undefined {
  const hints = hintsOf(drawing);
  if (hints.length > maxHints) return `A level can have ${maxHints} clues; this has ${hints.length}.`;
  const long = hints.findIndex(({ length }) => length > maxHintLength);
  return long < 0 ? undefined : `Clue ${long + 1} is longer than ${maxHintLength} characters.`;
}

function download(drawing: Drawing, par: number | undefined): void {
  const name = `${drawing.id}.json`;
  const text = writeLevel(levelOf(drawing, par ?? 1));
  const reading = readLevel(text, name);
  if (!reading.ok) return toast(reading.problem.message, 'error');
  saveFile(name, 'application/json', text);
  if (!par) toast('Exported with a par of 1, because no solution is proven.');
}

export default function EditorScreen(): ReactNode {
  const desk = useDrawing();
  const { drawing, layout, par } = desk;
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<'import' | 'publish'>();
  const [imported, setImported] = useState<{ drawing: Drawing; par: number | undefined }>();
  const empty = layout.blocks.length === 0;
  const fault = hintsFault(drawing);

  return (
    <>
      <PageHeader
        title="Editor"
        back={{ to: '/puzzles', label: 'Collapse Logic' }}
        actions={
          <>
            <IconButton icon={Undo2} label="Undo" disabled={!desk.canUndo} onClick={undoEdit} />
            <IconButton icon={Redo2} label="Redo" disabled={!desk.canRedo} onClick={redoEdit} />
            <Button icon={Play} disabled={empty} onClick={() => void navigate('/puzzles/editor/try')}>
              Try it
            </Button>
          </>
        }
      />
      <div className={styles.editor}>
        <div className={styles.workspace}>
          <Verdict desk={desk} filePar={imported?.drawing === drawing ? imported.par : undefined} />
          <Easel drawing={drawing} layout={layout} />
        </div>
        <Panel aria-label="Level settings" className={styles.form}>
          <div>
            <Stepper drawing={drawing} side="width" />
            <Stepper drawing={drawing} side="height" />
            <Switch
              label="Colours merge"
              checked={drawing.world >= firstMergingWorld}
              onChange={(merging) =>
                edit((before) => ({ ...before, world: merging ? firstMergingWorld : 1 }))
              }
            />
          </div>
          <TitleField drawing={drawing} />
          <TextArea
            label="Clues"
            hint="Optional. One on each line."
            error={fault}
            value={drawing.hints}
            onChange={({ target }) => edit((before) => ({ ...before, hints: target.value }), 'hints')}
          />
          <Button
            variant="primary"
            icon={Globe}
            disabled={!par || Boolean(fault)}
            onClick={() => setDialog('publish')}
          >
            Publish
          </Button>
          <div className={styles.files}>
            <Button variant="quiet" icon={Upload} onClick={() => setDialog('import')}>
              Import
            </Button>
            <Button
              variant="quiet"
              icon={Download}
              disabled={empty || !desk.verdict}
              onClick={() => download(drawing, par)}
            >
              Export
            </Button>
            <Button variant="quiet" icon={FilePlus2} onClick={() => edit(() => BLANK)}>
              New
            </Button>
          </div>
        </Panel>
      </div>
      {dialog === 'publish' && <PublishDialog drawing={drawing} onClose={() => setDialog(undefined)} />}
      {dialog === 'import' && (
        <ImportDialog
          onClose={() => setDialog(undefined)}
          onImport={(loaded, filePar) => {
            edit(() => loaded);
            setImported({ drawing: loaded, par: filePar });
            scrollTo({ top: 0 });
          }}
        />
      )}
    </>
  );
}
