import type { Ruleset } from '@parlor/card-rules';
import { Button, classNames, Dialog, TextArea } from '@parlor/ui';
import { PenLine } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import type { BookCard } from '../../server';
import styles from './stage.module.css';

const PLAIN_ANSWERS = ['Yes', 'Not yet', 'I am still thinking'];

interface QuestionProps {
  readonly card: BookCard;
  readonly ruleset: Ruleset;
  readonly unrecorded?: boolean;
  readonly onAnswer: (answer: string) => void;
}

const questionOf = (card: BookCard): string =>
  card.reflectionQuestion ?? 'What does this card bring to mind?';

function OwnWords({
  card,
  ruleset,
  unrecorded,
  onAnswer,
  onClose,
}: QuestionProps & { onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  const form = useId();
  const { min, max } = ruleset.answerLength;
  const { length } = [...text.trim()];
  return (
    <Dialog
      title="In your own words"
      onClose={onClose}
      actions={
        <Button type="submit" form={form} variant="primary" disabled={length < min || length > max}>
          Answer
        </Button>
      }
    >
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          onAnswer(text.trim());
        }}
      >
        <TextArea
          data-autofocus
          label={questionOf(card)}
          value={text}
          onChange={(event) => setText(event.target.value)}
          hint={`Nothing judges it, and ${unrecorded ? 'it is not kept' : 'only you can read it, in your journal'}.`}
          error={length > max ? `That is ${length} characters, and the most is ${max}.` : null}
        />
      </form>
    </Dialog>
  );
}

export function Question(props: QuestionProps): ReactNode {
  const { card, ruleset, onAnswer } = props;
  const [writing, setWriting] = useState(false);
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // The card that asked had the focus, and has left the hand.
    if (document.activeElement === document.body) section.current?.focus({ preventScroll: true });
  }, []);
  return (
    <section
      ref={section}
      tabIndex={-1}
      aria-label="Question"
      className={classNames(styles.sheet, styles.question)}
    >
      <p className={styles.urgent}>Any answer gives +{ruleset.effects.emotionalGrowth.reflection} growth</p>
      <h2>{questionOf(card)}</h2>
      <div className={styles.answers}>
        {(card.quickAnswers ?? PLAIN_ANSWERS).map((answer) => (
          <Button key={answer} className={styles.answer} onClick={() => onAnswer(answer)}>
            {answer}
          </Button>
        ))}
        <Button
          icon={PenLine}
          className={styles.write}
          aria-label="Write your own answer"
          title="Write your own answer"
          onClick={() => setWriting(true)}
        />
      </div>
      {writing && <OwnWords {...props} onClose={() => setWriting(false)} />}
    </section>
  );
}
