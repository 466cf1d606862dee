import type { ReactNode } from "react";
import { TeacherNavigation } from "@/lib/ui/teacher-navigation";

export default function TeachLayout({ children }: { readonly children: ReactNode }): ReactNode {
  return <TeacherNavigation>{children}</TeacherNavigation>;
}
