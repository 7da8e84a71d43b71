// Downloading the compiled game, and making an instance of it.

/** How much smaller a host's compression makes azimuth.wasm, which only the loading bar needs. */
const USUAL_COMPRESSION = 3;

/** @param {string} address */
function runScript(address) {
    return new Promise((resolve, reject) => {
        const script = document.createElement("script");
        script.src = address;
        script.onload = resolve;
        script.onerror = () => reject(new Error(`${address} did not load`));
        document.head.append(script);
    });
}

/** @param {(share: number) => void} showProgress */
async function compile(showProgress) {
    const response = await fetch("azimuth.wasm");
    if (!response.ok || !response.body) {
        throw new Error(`azimuth.wasm: HTTP ${response.status}`);
    }
    const { headers } = response;
    const sent = Number(headers.get("Content-Length"));
    const expected = sent * (headers.has("Content-Encoding") ? USUAL_COMPRESSION : 1);
    let received = 0;
    const counter = new TransformStream({
        transform(chunk, output) {
            received += chunk.length;
            // With no stated size, the bar slows down as it fills.
            showProgress(sent ? Math.min(received / expected, 1) : received / (received + 1e6));
            output.enqueue(chunk);
        },
    });
    // Compiling as it comes needs this type, which not every host gives.
    const options = { headers: { "Content-Type": "application/wasm" } };
    return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), options));
}

/** @param {(share: number) => void} showProgress */
export async function download(showProgress) {
    const [compiled] = await Promise.all([compile(showProgress), runScript("azimuth.js")]);
    showProgress(1);
    return compiled;
}

/**
 * @param {WebAssembly.Module} compiled
 * @param {Record<string, string>} environment
 * @param {Partial<ProgramOptions>} [options]
 * @returns {Promise<Program>}
 */
export function instantiate(compiled, environment, options) {
    return new Promise((resolve, reject) => {
        createAzimuth({
            compiled,
            canvas: document.querySelector("canvas"),
            preRun: [(program) => Object.assign(program.ENV, environment)],
            instantiateWasm(imports, receive) {
                WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
                return {};
            },
            ...options,
        }).then(resolve, reject);
    });
}
