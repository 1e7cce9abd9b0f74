import type { Template } from "./template.ts";

export function upgradedId(templateId: string): string {
  return `${templateId}+`;
}

/** Templates as they are written, and after each that has an upgrade, that one. */
export function withUpgrades(templates: Readonly<Record<string, Template>>): Record<string, Template> {
  return Object.fromEntries(
    Object.entries(templates).flatMap(([id, template]) => {
      const { upgrade, ...rest } = template;
      return upgrade
        ? [
            [id, template],
            [upgradedId(id), { ...rest, ...upgrade } as Template],
          ]
        : [[id, template]];
    }),
  );
}
