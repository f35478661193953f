/** uPlot, dressed in the design's colours. */
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { short } from '../format';
import type { Range } from './curves';

const COLOURS = 8;
const MOST_DOTS = 40;

const SCALES = {
  fitted: {},
  fromZero: { range: (_, _least, most) => [0, 1.08 * most || 1] },
  logarithmic: { distr: 3 },
} satisfies Record<string, uPlot.Scale>;

export type Scale = keyof typeof SCALES;

export const seriesColour = (index: number): string => `var(--series-${index % COLOURS})`;

export interface PlotLine {
  colour: number;
  /** Has a value at every step, so it is drawn as a moving average over its paler raw values. */
  dense: boolean;
}

export interface PlotSetup {
  lines: PlotLine[];
  scale: Scale;
  format(value: number): string;
  /** These are read at every draw. */
  range(): Range;
  boundaries(): number[];
  onpoint(step: number | undefined): void;
  onzoom(range: Range): void;
}

/** The plot's data are the steps, and then each line's raw and averaged values. */
export function createPlot(frame: HTMLElement, setup: PlotSetup): uPlot {
  const { lines, scale, format, range, boundaries, onpoint, onzoom } = setup;
  // A canvas knows neither variables nor light-dark().
  const resolve = (colour: string): string => {
    frame.style.color = colour;
    return getComputedStyle(frame).color;
  };
  const [soft, rule, strongRule] = ['text-soft', 'line', 'line-strong'].map((name) =>
    resolve(`var(--${name})`),
  );
  const axis: uPlot.Axis = {
    stroke: soft,
    font: `11px ${getComputedStyle(frame).fontFamily}`,
    ticks: { show: false },
    gap: 4,
  };

  function drawBoundaries(plot: uPlot): void {
    const { ctx, bbox } = plot;
    const [from, to] = range();
    ctx.save();
    Object.assign(ctx, { strokeStyle: soft, lineWidth: uPlot.pxRatio });
    ctx.setLineDash([3 * uPlot.pxRatio, 4 * uPlot.pxRatio]);
    ctx.beginPath();
    for (const step of boundaries().filter((step) => step > from && step < to)) {
      const x = Math.round(plot.valToPos(step, 'x', true)) + 0.5;
      ctx.moveTo(x, bbox.top);
      ctx.lineTo(x, bbox.top + bbox.height);
    }
    ctx.stroke();
    ctx.restore();
  }

  function zoom(plot: uPlot): void {
    const { left, width } = plot.select;
    plot.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
    if (width > 4)
      onzoom([Math.floor(plot.posToVal(left, 'x')), Math.ceil(plot.posToVal(left + width, 'x'))]);
  }

  return new uPlot(
    {
      width: frame.clientWidth,
      height: frame.clientHeight,
      padding: [8, 24, 0, 0],
      pxAlign: false,
      legend: { show: false },
      cursor: { y: false, points: { show: false }, drag: { setScale: false } },
      scales: { x: { time: false, range }, y: SCALES[scale] },
      axes: [
        {
          ...axis,
          size: 22,
          space: 64,
          grid: { show: false },
          border: { show: true, stroke: strongRule, width: 1 },
          values: (_, steps) =>
            steps.map((step) => (Number.isInteger(step) ? stepLabel(step, range()) : null)),
        },
        {
          ...axis,
          size: 52,
          grid: { stroke: rule, width: 1 },
          values: (_, values) => values.map((value) => (value === null ? null : format(value))),
        },
      ],
      series: [
        {},
        ...lines.flatMap(({ colour, dense }): uPlot.Series[] => {
          const stroke = resolve(seriesColour(colour));
          const dash = colour >= COLOURS ? [6, 4] : undefined;
          return [
            { stroke, width: 1, alpha: 0.25, show: dense, points: { show: false } },
            {
              stroke,
              width: 1.75,
              dash,
              points: { show: !dense && hasFew, size: 5, fill: stroke },
            },
          ];
        }),
      ],
      hooks: {
        draw: [drawBoundaries],
        setSelect: [zoom],
        setCursor: [
          (plot) =>
            onpoint((plot.cursor.left ?? -1) < 0 ? undefined : plot.posToVal(plot.cursor.left ?? 0, 'x')),
        ],
      },
    },
    [[], ...lines.flatMap(() => [[], []])],
    frame,
  );
}

/** The first held-out value is a single point, which only a dot can show. */
const hasFew = ({ data }: uPlot, series: number): boolean =>
  (data[series] as unknown[]).filter((value) => value !== undefined).length <= MOST_DOTS;

/** Short, unless the range is so narrow that neighbouring labels would be the same. */
const stepLabel = (step: number, [from, to]: Range): string =>
  to >= 1e4 && to - from > to / 10 ? short(step) : step.toLocaleString('en');
