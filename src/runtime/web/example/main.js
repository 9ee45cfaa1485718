// Plays any of the three games. The scene keeps the level's axes: x is east, y north and z up.
import * as THREE from "three";
import { open, TICKS_PER_SECOND } from "../prowl.js";

const game = await open(await (await fetch("level.prowlrun")).arrayBuffer());
const { mode, name, boundsMin: [left, bottom], boundsMax: [right, top] } = game.info;
const renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true });
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);
const camera = new THREE.PerspectiveCamera(45, innerWidth / innerHeight, 1);
const span = Math.max(top - bottom, (right - left) / camera.aspect);
camera.rotation.x = 0.3;
camera.position.set((left + right) / 2, (bottom + top) / 2, 0);
camera.translateZ(1.5 * span);
const scene = new THREE.Scene().add(new THREE.HemisphereLight("white", "black", 3).translateZ(2));

/** @param {THREE.BufferGeometry} shape @param {THREE.MeshLambertMaterialParameters} look */
const mesh = (shape, look) => new THREE.Mesh(shape, new THREE.MeshLambertMaterial(look));
const things = game.entities.map(({ shape, points, position, colour, height, thickness, kind, isSolid }) => {
  const corners = points.map(([x, y]) => new THREE.Vector2(x, y));
  const outlines = shape === "polygon" ? [corners] : corners.slice(1).map((b, i) => {
    const a = corners[i], side = new THREE.Vector2(a.y - b.y, b.x - a.x).setLength(thickness / 2);
    return [a.clone().sub(side), b.clone().sub(side), b.clone().add(side), a.clone().add(side)];
  });
  const geometry = ["treasure", "key", "switch"].includes(kind)
    ? new THREE.OctahedronGeometry(0.4).translate(...position, 0.4)
    : new THREE.ExtrudeGeometry(outlines.map((it) => new THREE.Shape(it)), { depth: height, bevelEnabled: false });
  const isFloor = shape === "polygon" && !isSolid;
  return mesh(geometry, { color: kind === "wall" ? "gray" : colour, opacity: isFloor ? 0.15 : 1, transparent: isFloor, depthWrite: !isFloor });
});
const actors = game.actors().map(() => ({
  body: mesh(new THREE.SphereGeometry(), {}),
  cone: mesh(new THREE.BufferGeometry(), { color: "black", emissive: "red", transparent: true }),
}));
scene.add(...things, ...actors.flatMap(({ body, cone }) => [body, cone]));

/** @type {import("../prowl.js").Input} */
let actions = {};
const held = new Set();
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("blur", () => held.clear());
addEventListener("keydown", ({ code, repeat }) => {
  held.add(code);
  if (code === "KeyE" && !repeat) actions.use = true;
  if (code === "KeyR") game.restart();
});
addEventListener("pointerdown", ({ clientX, clientY }) => {
  const caster = new THREE.Raycaster(), at = new THREE.Vector3();
  caster.setFromCamera(new THREE.Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight), camera);
  caster.ray.intersectPlane(new THREE.Plane(new THREE.Vector3(0, 0, 1)), at);
  const hit = caster.intersectObjects(actors.map(({ body }) => body))[0];
  if (mode === "crossing") actions.pick = hit?.object.userData.id;
  else actions[mode === "disks" ? "shoot" : "throw"] = [at.x, at.y];
});

let played = 0;
renderer.setAnimationLoop((milliseconds) => {
  const due = (milliseconds * TICKS_PER_SECOND) / 1000;
  const move = [+held.has("KeyD") - +held.has("KeyA"), +held.has("KeyW") - +held.has("KeyS")];
  for (played = Math.max(played, due - 15); played + 1 <= due; played++, actions = {})
    game.step({ move, sprint: held.has("ShiftLeft"), crouch: held.has("KeyC"), ...actions });
  const { outcome, score } = game.status, blend = due - played;
  for (const door of game.doors) things[door.entity].visible = !door.isOpen;
  for (const pickup of game.pickups) things[pickup.entity].visible = !pickup.isCollected;
  game.actors(blend).forEach(({ id, kind, state, position, height, radius, suspicion, colour }, index) => {
    const { body, cone } = actors[index], size = Math.max(radius, 0.2), corners = game.cone(index, blend);
    Object.assign(body, { visible: state !== "pooled", userData: { id } }).position.set(...position, height);
    body.scale.set(size, size, kind === "boat" || kind === "disk" ? 0.1 : 2 * size);
    body.material.color.set(colour);
    cone.geometry.dispose();
    cone.geometry = new THREE.BufferGeometry().setFromPoints(
      Array.from({ length: corners.length / 2 }, (_, i) => new THREE.Vector3(corners[2 * i], corners[2 * i + 1], 0.05)));
    cone.material.opacity = 0.25 + 0.5 * suspicion;
  });
  document.getElementsByTagName("output")[0].value = `${name}: ${outcome}, score ${score}`;
  renderer.render(scene, camera);
});
