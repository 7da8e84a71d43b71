// Plays the blocks of sound that src/audio/speaker_web.c makes, each straight after the last.

/** In seconds: how far ahead the sound is made, which is more while frames are slow. */
const LEAST_LEAD = 0.06;
const MOST_LEAD = 0.3;
const LEAD_IN_FRAMES = 2.5;
const LEAD_DECAY = 0.99;

/** Every frame gets this many samples at least, so that no sound that starts in it is missed. */
const SHORTEST_BLOCK = 64;

/** When frames stop, the sound fades over its last seconds instead of ending with a click. */
const FADE = 0.01;

export class Sound {
    constructor() {
        /** @type {{context: AudioContext, volume: GainNode} | null} */
        this.output = null;
        this.rate = 0;
        this.lead = LEAST_LEAD;
        this.askedAt = 0;
        /** The number of the first sample that has not been queued, on the context's clock. */
        this.next = 0;
        for (const name of ["keydown", "mousedown", "pointerup"]) {
            addEventListener(name, () => this.wake(), true);
        }
        addEventListener("gamepadconnected", () => this.wake());
    }

    /** A browser allows sound only after input, and not all input counts. */
    wake() {
        const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
        if (!this.output && this.rate && isAllowed && "AudioContext" in window) {
            const context = new AudioContext({ sampleRate: this.rate });
            this.output = { context, volume: context.createGain() };
            this.output.volume.connect(context.destination);
        }
        if (this.output && this.output.context.state !== "running") {
            this.output.context.resume().catch(() => {});
        }
    }

    /** @param {number} rate */
    framesWanted(rate) {
        this.rate = rate;
        if (this.output?.context.state !== "running") {
            return 0;
        }
        const now = this.output.context.currentTime;
        const gap = now - this.askedAt;
        this.askedAt = now;
        const needed = gap < MOST_LEAD ? LEAD_IN_FRAMES * gap : 0; // A longer gap was a pause.
        this.lead = Math.min(Math.max(LEAST_LEAD, LEAD_DECAY * this.lead, needed), MOST_LEAD);
        this.next = Math.max(this.next, Math.ceil((now + FADE) * rate));
        const queued = this.next / rate - now;
        return queued > 2 * MOST_LEAD
            ? 0
            : Math.max(SHORTEST_BLOCK, Math.round((this.lead - queued) * rate));
    }

    /** @param {Int16Array} samples Pairs of left and right. */
    queue(samples) {
        if (!this.output) {
            return;
        }
        const { context, volume } = this.output;
        const buffer = context.createBuffer(2, samples.length / 2, this.rate);
        for (const channel of [0, 1]) {
            const values = buffer.getChannelData(channel);
            for (let i = 0; i < values.length; i++) {
                values[i] = samples[2 * i + channel] / 32768;
            }
        }
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(volume);
        source.start(this.next / this.rate);
        this.next += buffer.length;

        const end = this.next / this.rate;
        volume.gain
            .cancelScheduledValues(0)
            .setValueAtTime(1, context.currentTime)
            .setValueAtTime(1, end - FADE)
            .linearRampToValueAtTime(0, end);
    }
}
