import { count } from '../app/format';

const SHORT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const FIGURE = new Intl.NumberFormat('en', { maximumSignificantDigits: 4 });
const MOMENT = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

export const short = (value: number): string => SHORT.format(value);

export const moment = (time: number): string => MOMENT.format(time);

export const percent = (share: number): string => `${Number((100 * share).toPrecision(3))}%`;

const isExtreme = (value: number): boolean => value >= 1e7 || (value > 0 && value < 1e-3);

/** A number as one would type it, with every digit. */
export const exact = (value: number): string =>
  isExtreme(value) ? value.toExponential().replace('+', '') : String(value);

/** A measurement, to four digits. */
export const figure = (value: number): string =>
  isExtreme(value) ? exact(Number(value.toPrecision(3))) : FIGURE.format(value);

export function duration(seconds: number): string {
  if (seconds < 59.5) return `${Math.round(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  if (minutes < 60) return `${minutes} min`;
  if (minutes < 48 * 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return count(Math.round(minutes / (24 * 60)), 'day');
}

export const size = (bytes: number): string =>
  bytes >= 1e9 ? `${(bytes / 1e9).toFixed(1)} GB` : `${Number((bytes / 1e6).toPrecision(3))} MB`;
