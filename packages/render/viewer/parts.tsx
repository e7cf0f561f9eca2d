import type { CheckResult } from '@gate/packs';
import type { ComponentChildren, JSX } from 'preact';
import { MARKS } from '../src/view/checks.ts';
import type { Tone } from '../src/view/counts.ts';

/** The same shapes as in the plots. */
export const SHAPES = { PROMOTE: '●', HOLD: '◆', ROLLBACK: '■', plain: '' } as const;

export function OutcomeBadge(props: { outcome: Tone; text?: string }): JSX.Element {
  return (
    <span class={`badge ${props.outcome}`}>
      <span aria-hidden="true">{SHAPES[props.outcome]} </span>
      {props.text ?? props.outcome}
    </span>
  );
}

export function Status(props: { status: CheckResult['status']; text?: string }): JSX.Element {
  return (
    <span class={`status ${props.status}`}>
      <span aria-hidden="true">{MARKS[props.status]} </span>
      {props.text ?? props.status}
    </span>
  );
}

export function Card(props: {
  title: string;
  hint?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="card" aria-label={props.title}>
      <h2>{props.title}</h2>
      {props.hint && <p class="hint">{props.hint}</p>}
      {props.children}
    </section>
  );
}

export function Choice(props: {
  label: string;
  options: readonly string[];
  value: string;
  onChoose(value: string): void;
}): JSX.Element {
  return (
    <label>
      {props.label}{' '}
      <select value={props.value} onChange={(event) => props.onChoose(event.currentTarget.value)}>
        {props.options.map((option) => (
          <option key={option} value={option}>
            {option}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Paragraphs({ texts }: { texts: readonly string[] }): JSX.Element {
  return (
    <>
      {texts.map((text) => (
        <p key={text}>
          <Sentence text={text} />
        </p>
      ))}
    </>
  );
}

/** Messages quote names in backticks. */
export function Sentence({ text }: { text: string }): JSX.Element {
  const pieces = text.split(/`([^`]+)`/);
  return <>{pieces.map((piece, at) => (at % 2 ? <code key={piece}>{piece}</code> : piece))}</>;
}
