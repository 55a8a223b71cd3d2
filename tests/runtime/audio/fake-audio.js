import { vi } from 'vitest';

/** Installs just enough Web Audio to see what is played and when. Returns the contexts that get made. */
export function installFakeAudio() {
  const contexts = [];

  class Context extends EventTarget {
    state = 'suspended';
    currentTime = 0;
    sampleRate = 100;
    destination = { inputs: new Set() };
    played = [];
    wantsToRun = false;

    constructor() {
      super();
      contexts.push(this);
    }
    createBuffer = () => ({ getChannelData: () => [] });
    // As in a browser that is still waiting for a gesture, these promises never settle.
    resume() {
      this.wantsToRun = true;
      return new Promise(() => {});
    }
    suspend() {
      this.wantsToRun = false;
      return new Promise(() => {});
    }
    become(state) {
      this.state = state;
      this.wantsToRun = state === 'running';
      this.dispatchEvent(new Event('statechange'));
    }
  }

  vi.stubGlobal('AudioContext', Context);
  vi.stubGlobal('OscillatorNode', Oscillator);
  for (const name of ['GainNode', 'BiquadFilterNode', 'ConvolverNode', 'DynamicsCompressorNode']) {
    vi.stubGlobal(name, Node);
  }
  return contexts;
}

class Node extends EventTarget {
  inputs = new Set();
  gain = {
    setValueAtTime() {},
    setTargetAtTime() {},
    linearRampToValueAtTime() {},
    cancelScheduledValues() {},
  };

  constructor(context, options) {
    super();
    this.context = context;
    this.options = options;
  }
  connect(target) {
    target.inputs.add(this);
    return target;
  }
  disconnect() {
    this.context.destination.inputs.delete(this);
  }
}

class Oscillator extends Node {
  start(time) {
    this.context.played.push({ pitch: 69 + 12 * Math.log2(this.options.frequency / 440), time });
  }
  stop() {}
}
