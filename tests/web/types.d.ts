// What the tests add to the page, and what they use of Emscripten's that the page does not.

interface Window {
    jobs?: { beganAt: number; endedAt?: number }[];
    loudest?: number | null;
    put?: IDBObjectStore["put"];
}

interface ProgramFiles {
    chdir(path: string): void;
    readFile(path: string, options: { encoding: "utf8" }): string;
}

interface ProgramOptions {
    print(line: string): void;
    quit(status: number, reason: unknown): void;
}

interface Program {
    callMain(words: string[]): void;
}
