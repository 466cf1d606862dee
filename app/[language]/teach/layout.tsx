import type { ReactNode } from "react";
import { LanguageChooser } from "@/lib/play/players/language-chooser";
import { TeacherNavigation } from "@/lib/ui/teacher-navigation";

export default function TeachLayout({ children }: { readonly children: ReactNode }): ReactNode {
  return <TeacherNavigation endOfTopBar={<LanguageChooser />}>{children}</TeacherNavigation>;
}
