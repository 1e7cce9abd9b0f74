import type { Template } from "./template.ts";

export const upgradedId = (templateId: string): string => `${templateId}+`;

/** Templates as they are written, and after each that has an upgrade, that one. */
export const withUpgrades = (templates: Readonly<Record<string, Template>>): Record<string, Template> =>
  Object.fromEntries(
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
