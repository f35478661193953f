import type { KeyPhrase } from '#shared/summary';
import type { Size } from './layout';

export interface Label extends Size {
  text: string;
  fontSize: number;
}

const MOST_CHARACTERS = 26;
const SMALLEST = 11.5;
const LARGEST = 17;

const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

/** A phrase's label, sized by its rank beside the best. */
export function toLabel({ text: whole, rank }: KeyPhrase, bestRank: number): Label {
  const characters = [...whole];
  const text =
    characters.length > MOST_CHARACTERS
      ? `${characters
          .slice(0, MOST_CHARACTERS - 1)
          .join('')
          .trimEnd()}…`
      : whole;
  const fontSize = SMALLEST + (LARGEST - SMALLEST) * (bestRank > 0 ? rank / bestRank : 0);
  ruler.font = `500 ${fontSize}px ${getComputedStyle(document.body).fontFamily}`;
  return { text, fontSize, width: ruler.measureText(text).width + 1.5 * fontSize, height: 2.1 * fontSize };
}
