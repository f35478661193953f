import { SCHEDULE_VERSION, type Phase, type Schedule } from './schedule';

const WINDOW = { size: 5, stride: 1, aggregation: 'avg' } as const;

function paperPhase(epochs: number, inputLength: number, maskValue: number, lossWeight: number): Phase {
  const first = inputLength === 500;
  return {
    stage: first ? 'masked' : 'reconstruction',
    length: { unit: 'epochs', value: epochs },
    inputLength,
    maskValue,
    lossWeight,
    maskRate: first ? 0.15 : 0.3,
    shortenRate: 0,
    learningRate: 1e-4,
    batchSize: 4,
  };
}

/** Examples grow longer while a batch keeps its number of tokens, and the last phase teaches shortening. */
function growingPhases(steps: [number, number, number], tokens: number, learningRate: number): Phase[] {
  const phase = (index: number, inputLength: number, rest: Partial<Phase>): Phase => ({
    stage: 'reconstruction',
    length: { unit: 'steps', value: steps[index] },
    inputLength,
    maskValue: 0.1,
    lossWeight: 0.5,
    maskRate: 0.3,
    shortenRate: 0,
    learningRate,
    batchSize: tokens / inputLength,
    ...rest,
  });
  return [
    phase(0, 32, { stage: 'masked', maskValue: 1e10, lossWeight: 0.6, maskRate: 0.1 }),
    phase(1, 64, { shortenRate: 0.8 }),
    phase(2, 128, { shortenRate: 0.8, finalLearningRate: 0 }),
  ];
}

export const PRESETS = {
  /** Under ten minutes on two cores. */
  quick: {
    version: SCHEDULE_VERSION,
    name: 'quick',
    model: {
      width: 128,
      heads: 4,
      feedForward: 256,
      encoderLayers: 2,
      decoderLayers: 2,
      vocabularySize: 4000,
      positions: 'relative',
      dropout: 0,
      window: WINDOW,
    },
    optimizer: { name: 'muon', clip: 1, weightDecay: 0.05, accumulation: 1, warmUpSteps: 50 },
    examples: 'anywhere',
    checkpointEvery: 200,
    phases: growingPhases([400, 600, 600], 2048, 0.005),
  },
  /** A night on a laptop. */
  standard: {
    version: SCHEDULE_VERSION,
    name: 'standard',
    model: {
      width: 256,
      heads: 4,
      feedForward: 768,
      encoderLayers: 3,
      decoderLayers: 3,
      vocabularySize: 8000,
      positions: 'relative',
      dropout: 0.1,
      window: WINDOW,
    },
    optimizer: { name: 'muon', clip: 1, weightDecay: 0.05, accumulation: 1, warmUpSteps: 300 },
    examples: 'anywhere',
    checkpointEvery: 250,
    phases: growingPhases([10_000, 10_000, 12_000], 4096, 0.002),
  },
  /** Sections 4.1 and 4.2 of the paper, with its authors' accumulation. */
  paper: {
    version: SCHEDULE_VERSION,
    name: 'paper',
    model: {
      width: 768,
      heads: 8,
      feedForward: 1024,
      encoderLayers: 2,
      decoderLayers: 2,
      vocabularySize: 30_522,
      positions: 'absolute',
      dropout: 0.1,
      window: WINDOW,
    },
    optimizer: { name: 'adam', clip: 3, weightDecay: 0, accumulation: 64, warmUpSteps: 0 },
    examples: 'opening',
    checkpointEvery: 256,
    phases: [
      paperPhase(16, 500, 1e10, 0.995),
      paperPhase(4, 400, 1e5, 0.95),
      paperPhase(4, 300, 100, 0.8),
      paperPhase(4, 200, 0.1, 0.75),
    ],
  },
} satisfies Record<string, Schedule>;
