// Runs before the page does, and lets a test listen to what the page sends to the speakers.
(() => {
  const probe = { contexts: [], buffers: [], music: [], effects: [], musicGains: [], peak: 0 };
  const meters = [];
  const samples = new Float32Array(32768);
  const isMusic = (buffer) => buffer.sampleRate !== 44100;
  let musicBus;
  window.probe = probe;

  for (const [name, made] of [["AudioContext", probe.contexts], ["AudioBuffer", probe.buffers]]) {
    window[name] = class extends window[name] {
      constructor(...options) {
        super(...options);
        made.push(this);
      }
    };
  }

  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      meters.push(connect.call(this, new AnalyserNode(this.context, { fftSize: samples.length })));
    }
    if (this instanceof StereoPannerNode) musicBus = target;
    this.next = target;
    return connect.call(this, target);
  };

  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when = this.context.currentTime) {
    probe[isMusic(this.buffer) ? "music" : "effects"].push({ when, length: this.buffer.length });
    return start.call(this, when);
  };

  const gainFrom = (node) => (node ? (node.gain?.value ?? 1) * gainFrom(node.next) : 1);

  probe.musicGain = () => musicBus && gainFrom(musicBus);
  probe.state = () => probe.contexts[0]?.state;
  probe.time = () => probe.contexts[0].currentTime;

  // No sample of the last three quarters of a second was larger than this.
  probe.level = () =>
    meters.reduce((level, meter) => {
      meter.getFloatTimeDomainData(samples);
      return level + samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    }, 0);

  setInterval(() => musicBus && probe.musicGains.push(probe.musicGain()), 20);
  setInterval(() => (probe.peak = Math.max(probe.peak, probe.level())), 200);
})();
