import { useRef, type CSSProperties } from 'react';
import type { Answer } from '../../runtime/answers.ts';
import { useAnswer } from './use-answer.ts';

interface CreatureProps {
  picture: string;
  answer: Answer;
  className?: string;
  style?: CSSProperties;
}

/** A picture in a menu that answers a tap. One that is built from parts calls `useAnswer` itself. */
export function Creature({ picture, answer, ...rest }: CreatureProps) {
  const ref = useRef<HTMLImageElement>(null);
  const isAnswering = useAnswer(ref, answer);
  return <img ref={ref} src={(isAnswering && answer.picture) || picture} alt="" {...rest} />;
}
