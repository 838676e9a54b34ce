// One throw in Rapier. Lengths are in sides of a die, and the page plays every throw in the same time.
import RAPIER from "@dimforge/rapier3d-compat";
import { BOWL, FELT } from "../../web/stage/dice/surfaces.ts";
import { bowlHeightAt, flatness, ROUNDING } from "./geometry.ts";

await RAPIER.init();
const { ColliderDesc, RigidBodyDesc } = RAPIER;

export const STEPS_A_SECOND = 180;
const MOST_STEPS = 2.1 * STEPS_A_SECOND;
const GRAVITY = 60;

function bowlWall() {
  const [rings, spokes] = [6, 28];
  const [points, triangles] = [[], []];
  for (let ring = 0; ring <= rings; ring++) {
    const radius = BOWL.floor + ((BOWL.rim - BOWL.floor) * ring) / rings;
    for (let spoke = 0; spoke < spokes; spoke++) {
      const angle = (2 * Math.PI * spoke) / spokes;
      points.push(radius * Math.cos(angle), radius * Math.sin(angle), bowlHeightAt(radius));
      const [here, next] = [ring * spokes + spoke, ring * spokes + ((spoke + 1) % spokes)];
      if (ring < rings) triangles.push(here, here + spokes, next, next, here + spokes, next + spokes);
    }
  }
  const flags = RAPIER.TriMeshFlags.FIX_INTERNAL_EDGES;
  return ColliderDesc.trimesh(new Float32Array(points), new Uint32Array(triangles), flags);
}

const floor = () => ColliderDesc.cuboid(9, 9, 1).setTranslation(0, 0, -1);

/** For each surface: what it is made of, how it slows a die's spin, and where the dice leave the hand, how fast, and which way. */
const SETUPS = {
  bowl: {
    drag: 2,
    floor: () => floor().setFriction(0.3).setRestitution(0.5),
    walls: () => [bowlWall().setFriction(0.08).setRestitution(0.25)],
    // In an arc along the wall, so that the dice meet the wall at a slant and ring round it.
    hands: (_, strength, random) =>
      [0, 1, 2].map((die) => {
        const bearing = 2.85 - die * 1.05;
        const radius = random(1.65, 1.95);
        const at = [radius * Math.cos(bearing), radius * Math.sin(bearing), random(1.5, 2)];
        const speed = (9 + 7 * strength) * random(0.9, 1.1);
        return { at, speed, aim: 0.65 * (bearing - Math.PI / 2) + random(-0.2, 0.2), fall: -4 };
      }),
  },
  felt: {
    drag: 0.7,
    floor: () => floor().setFriction(0.75).setRestitution(0.35),
    walls: () =>
      [-1, 1]
        .flatMap((side) => [
          ColliderDesc.cuboid(1, 9, 9).setTranslation(side * (FELT.x + 1), 0, 0),
          ColliderDesc.cuboid(9, 1, 9).setTranslation(0, side * (FELT.y + 1), 0),
        ])
        .map((wall) => wall.setFriction(0.3).setRestitution(0.95)),
    hands: (heading, strength, random) =>
      [-0.9, 0.9].map((side) => {
        const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
        const y = Math.max(-1.4, -1.4 * sin + side * cos);
        const speed = (11 + 9 * strength) * (0.7 + 0.3 * cos) * random(0.9, 1.1);
        return {
          at: [-2.9 * cos - side * sin * 1.15, y, random(1.2, 1.5)],
          speed,
          aim: heading + random(-0.1, 0.1),
          fall: 0,
        };
      }),
  },
};

function addDie(world, { at, speed, aim, fall }, drag, isLively, random) {
  const [x, y, z, w] = [0, 0, 0, 0].map(() => random(-1, 1));
  const length = Math.hypot(x, y, z, w);
  const roll = random(8, 18);
  const body = world.createRigidBody(
    RigidBodyDesc.dynamic()
      .setTranslation(...at)
      .setRotation({ x: x / length, y: y / length, z: z / length, w: w / length })
      .setLinvel(speed * Math.cos(aim), speed * Math.sin(aim), fall)
      .setAngvel({
        x: -roll * Math.sin(aim) + random(-6, 6),
        y: roll * Math.cos(aim) + random(-6, 6),
        z: random(-12, 12),
      })
      // One die keeps its spin longer, since a throw is kept only if one die lands well after the rest.
      .setAngularDamping(isLively ? 0.1 : drag),
  );
  const core = 0.5 - ROUNDING;
  const shape = ColliderDesc.roundCuboid(core, core, core, ROUNDING)
    .setMassProperties(1, { x: 0, y: 0, z: 0 }, { x: 0.16, y: 0.16, z: 0.16 }, { x: 0, y: 0, z: 0, w: 1 })
    .setFriction(0.3)
    .setRestitution(isLively ? 0.7 : 0.4)
    .setActiveEvents(RAPIER.ActiveEvents.CONTACT_FORCE_EVENTS)
    .setContactForceEventThreshold(4 * GRAVITY);
  world.createCollider(shape, body);
  return body;
}

const size = ({ x, y, z }) => Math.hypot(x, y, z);

/** Each die's pose at every step until it lies still, and the impacts. Nothing if the dice take too long. */
export function simulate(surface, heading, strength, random) {
  const setup = SETUPS[surface];
  const world = new RAPIER.World({ x: 0, y: 0, z: -GRAVITY });
  const events = new RAPIER.EventQueue(true);
  world.timestep = 1 / STEPS_A_SECOND;
  const struck = new Map([[world.createCollider(setup.floor()).handle, "floor"]]);
  for (const wall of setup.walls()) struck.set(world.createCollider(wall).handle, "wall");
  const bodies = setup
    .hands(heading, strength, random)
    .map((hand, die) => addDie(world, hand, setup.drag, die === 0, random));
  const [tracks, moved, impacts] = [bodies.map(() => []), bodies.map(() => 0), []];

  let step = 0;
  for (; step < MOST_STEPS && step < Math.max(...moved) + 8; step++) {
    for (const [die, body] of bodies.entries()) {
      const [at, turn] = [body.translation(), body.rotation()];
      const pose = { at: [at.x, at.y, at.z], turn: [turn.x, turn.y, turn.z, turn.w] };
      tracks[die].push(pose);
      if (size(body.linvel()) > 0.4 || size(body.angvel()) > 0.8 || (at.z < 0.8 && flatness(pose) < 0.995))
        moved[die] = step + 1;
    }
    world.step(events);
    events.drainContactForceEvents((event) => {
      const what = struck.get(event.collider1()) ?? struck.get(event.collider2()) ?? "die";
      impacts.push({ step, what, impulse: event.totalForceMagnitude() / STEPS_A_SECOND });
    });
  }
  events.free();
  world.free();
  if (step === MOST_STEPS) return;
  return {
    impacts,
    tracks: tracks.map((track, die) => track.slice(0, moved[die] + 1)).sort((a, b) => a.length - b.length),
  };
}
