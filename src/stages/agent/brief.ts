import type { State } from "../../pipeline/replay/state.js";
import { fenced } from "../../text/markdown.js";
import { readShipped } from "../../text/shipped.js";

/** What an agent is told: a prompt, and files beside it that the prompt points to. */
export interface Brief {
  files: Record<string, string>;
  prompt: (folder: string) => string;
}

const FOLDER = "\0folder\0";

/** Builds a brief from the stage's instructions, the facts of this call, and the form of the reply. */
export class BriefWriter {
  private readonly sections: string[];
  private readonly files: Record<string, string> = {};

  /** `home` is the URL of the stage's module, beside which its `prompts/` lie. */
  constructor(
    private readonly home: string,
    private readonly state: State,
    prompt: string,
  ) {
    this.sections = [this.instructions(prompt).trim()];
  }

  instructions(prompt: string): string {
    return this.state.approved.rules.prompts[prompt] ?? readShipped(this.home, `prompts/${prompt}.md`);
  }

  section(title: string, body: string | undefined): this {
    if (body?.trim()) this.sections.push(`## ${title}\n\n${body.trim()}`);
    return this;
  }

  /** Foreign text, in a fence that it cannot close. */
  quote(title: string, text: string | undefined, info = ""): this {
    return this.section(title, text?.trim() && fenced(text.trim(), info));
  }

  /** Returns the path to tell the agent. */
  file(name: string, text: string): string {
    this.files[name] = text;
    return `${FOLDER}/${name}`;
  }

  /** Text that may be long goes in a file, so that the prompt stays the same size. */
  quoteOrFile(title: string, name: string, text: string | undefined, most: number): this {
    if (!text || text.length <= most) return this.quote(title, text);
    return this.section(title, `Read ${this.file(name, text)}.`);
  }

  /** The form of the reply is not the repository's to override: the pipeline parses it. */
  finish(reply: string): Brief {
    const text = [...this.sections, `## Your reply\n\n${readShipped(this.home, `prompts/replies/${reply}.md`)}`].join(
      "\n\n",
    );
    return { files: this.files, prompt: (folder) => text.replaceAll(FOLDER, folder) };
  }
}
