import type { ReactNode } from "react";

interface SectionProps {
  readonly title: string;
  /** A sentence or two under the title. */
  readonly lead?: ReactNode;
  readonly children: ReactNode;
}

/** A titled part of a page for reading. */
export function Section({ title, lead, children }: SectionProps): ReactNode {
  return (
    <section className="flex flex-col gap-4">
      <div>
        <h2 className="text-3xl">{title}</h2>
        {lead && <p className="mt-1 max-w-3xl text-soft sm:text-lg">{lead}</p>}
      </div>
      {children}
    </section>
  );
}
