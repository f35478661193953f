import type { DeviceInfo } from '#shared/runs';
import type { Device } from '#shared/summary';
import { call } from '../../bridge';

export const DEVICE_NAMES: Record<Device, string> = {
  auto: 'The fastest',
  cpu: 'CPU',
  webgpu: 'WebGPU',
  cuda: 'CUDA',
  tensorflow: 'TensorFlow',
};

let asked: Promise<DeviceInfo[]> | undefined;

/** Asks once, unless that fails. */
export function listDevices(): Promise<DeviceInfo[]> {
  return (asked ??= call('listDevices', {}).catch(() => {
    asked = undefined;
    return [];
  }));
}
