import { featSchema } from "@walkers-wake/progression";
import * as z from "zod";

export const featsSchema = z.array(featSchema).max(20);
