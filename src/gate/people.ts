import type { Post } from "./pull-request.ts";

export type AllowLists = { users: string[]; bots: string[] };

export function isBot(login: string): boolean {
  return login.endsWith("[bot]");
}

/** GitHub writes one bot's login in several ways, and people write it in more. */
function bareName(login: string): string {
  const name = login
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^@|\[bot\]$/g, "");
  return name === "copilot" ? "copilot-pull-request-reviewer" : name;
}

export function isSamePerson(one: string | null | undefined, other: string | null | undefined): boolean {
  return typeof one === "string" && one.toLowerCase() === other?.toLowerCase();
}

/** Who may do what on one pull request. */
export class People {
  private readonly author: string | null;
  private readonly allowed: AllowLists;
  private readonly hasWriteAccess: (login: string) => boolean;

  constructor(author: string | null, allowed: AllowLists, hasWriteAccess: (login: string) => boolean) {
    this.author = author;
    this.allowed = allowed;
    this.hasWriteAccess = hasWriteAccess;
  }

  isAuthor(login: string | null): boolean {
    return isSamePerson(login, this.author);
  }

  isWriter(login: string | null): boolean {
    return login !== null && !isBot(login) && this.hasWriteAccess(login);
  }

  mayCommand(login: string | null): boolean {
    return this.isNamed(login) || this.isWriter(login);
  }

  /** The pull request's author counts only if named, or by command. */
  mayReview(login: string | null): boolean {
    return this.isNamed(login) || (!this.isAuthor(login) && this.isWriter(login));
  }

  /** Whether nobody unauthorised has put words into the post. */
  isUntampered({ author, editor }: Pick<Post, "author" | "editor">): boolean {
    return editor === undefined || isSamePerson(editor, author) || this.mayReview(editor);
  }

  /** Whether the post may reach the model. */
  isHeard(post: Pick<Post, "author" | "editor">): boolean {
    return this.mayCommand(post.author) && this.isUntampered(post);
  }

  private isNamed(login: string | null): boolean {
    if (login === null) return false;
    if (isBot(login)) return this.allowed.bots.some((name) => name === "*" || bareName(name) === bareName(login));
    return this.allowed.users.some((name) => name === "*" || bareName(name) === bareName(login));
  }
}
