/** What the gate needs of an operating system. */
export type System = {
  /** Whether bwrap can mount a view. Without, a workspace is a copy at a path of its own, in Codex's sandbox alone. */
  hasNamespaces: boolean;
  /** How the name of Codex's build ends. */
  codexTarget: string;
  /** Shell that gives the process, and all that it starts, a mark of digits. */
  markScript: (mark: string) => string;
  /** The living processes with that mark. */
  markedProcesses: (mark: string) => number[];
  /** Shell that prints the processes whose mark begins with `$mark`. It may add those that serve the folder `$1`. */
  listMarkedScript: string;
  mounts: () => Mounts;
  /** Whether the descriptor is of the file at this real path, and of none that a link led to meanwhile. */
  isOpenAt: (descriptor: number, file: string) => boolean;
  /** Whether one watch serves a whole tree, and how long its events may take to come. */
  watches: { areRecursive: boolean; latencyMs: number };
};

/** The type of the file system at each mount point. */
export type Mounts = Map<string, string>;
