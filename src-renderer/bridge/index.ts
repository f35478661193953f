import { unwrap, type Bridge, type Shell } from '#shared/bridge';
import type { Call, Request, Results } from '#shared/contract';
import { browserBridge } from './browser';
import { windowBridge } from './window';

const shell = (window as { pith?: Shell<File> }).pith;

export const bridge: Bridge<DataTransfer> = shell ? windowBridge(shell) : browserBridge();

/** Calls the engine, and throws its failure as a PithError. */
export async function call<C extends Call>(name: C, request: Request<C>): Promise<Results[C]> {
  return unwrap<Results[C]>(await bridge.call(name, request));
}
