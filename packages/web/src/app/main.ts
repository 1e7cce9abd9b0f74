import { worldDataRegistry } from "@walkers-wake/worlds";
import { mountApp } from "./app.tsx";

mountApp(worldDataRegistry);
