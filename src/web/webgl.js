// OpenGL ES on WebGL 2, as src/render/webgl.h declares it. GL's names for objects are numbers.
import { data } from "./data.js";

/** @param {WebAssembly.Memory} memory @param {number} at */
export function textAt(memory, at) {
  const rest = new Uint8Array(memory.buffer, at);
  return at ? new TextDecoder().decode(rest.subarray(0, rest.indexOf(0))) : "";
}

function drawsInSoftware() {
  const gl = document.createElement("canvas").getContext("webgl2");
  const names = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = gl?.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return /SwiftShader|llvmpipe|Basic Render/.test(name);
}

/** Null if the browser has no WebGL 2. @param {HTMLCanvasElement} canvas */
export function openContext(canvas) {
  // A software renderer can't afford smooth edges.
  return canvas.getContext("webgl2", { alpha: false, stencil: true, antialias: !drawsInSoftware() });
}

/** Null if it fails. @param {WebGL2RenderingContext} gl @param {string} name @param {string} defines */
function linkProgram(gl, name, defines) {
  const program = gl.createProgram();
  for (const [suffix, type] of Object.entries({ vert: gl.VERTEX_SHADER, frag: gl.FRAGMENT_SHADER })) {
    const shader = gl.createShader(type);
    if (!shader) return null;
    const source = data.files[`${name}.${suffix}`];
    gl.shaderSource(shader, `#version 300 es\nprecision highp float;\n${defines}${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
  }
  gl.linkProgram(program);
  return gl.getProgramParameter(program, gl.LINK_STATUS) ? program : null;
}

/**
 * The functions that WebGL has in another form. It has the rest just as GL does.
 * @param {WebGL2RenderingContext} gl
 * @param {() => WebAssembly.Memory} memory
 */
export function glFunctions(gl, memory) {
  /** @type {any[]} */
  const objects = [null];
  /** @type {Map<string, number>} */
  const uniforms = new Map();
  const keep = (/** @type {unknown} */ object) => (object ? objects.push(object) - 1 : 0);

  /** @type {Record<string, (...values: number[]) => unknown>} */
  const functions = {
    host_load_shader: (name, defines) =>
      keep(linkProgram(gl, textAt(memory(), name), textAt(memory(), defines))),
    glDeleteProgram: (name) => gl.deleteProgram(objects[name]),
    glUseProgram: (name) => gl.useProgram(objects[name]),
    glBindBuffer: (target, name) => gl.bindBuffer(target, objects[name]),
    glBindFramebuffer: (target, name) => gl.bindFramebuffer(target, objects[name]),
    glBindTexture: (target, name) => gl.bindTexture(target, objects[name]),
    glBindVertexArray: (name) => gl.bindVertexArray(objects[name]),
    glBufferData: (target, size, _none, usage) => gl.bufferData(target, size, usage),
    glBufferSubData: (target, offset, size, at) =>
      gl.bufferSubData(target, offset, new Uint8Array(memory().buffer, at, size)),
    glTexImage2D: (target, level, stored, width, height, border, layout, type) =>
      gl.texImage2D(target, level, stored, width, height, border, layout, type, null),
    glFramebufferTexture2D: (target, attachment, kind, name, level) =>
      gl.framebufferTexture2D(target, attachment, kind, objects[name], level),
    glGetUniformLocation(program, name) {
      const key = `${program} ${name}`;
      if (!uniforms.has(key))
        uniforms.set(key, keep(gl.getUniformLocation(objects[program], textAt(memory(), name))));
      return uniforms.get(key);
    },
    glUniform2f: (name, x, y) => gl.uniform2f(objects[name], x, y),
    glUniform3f: (name, x, y, z) => gl.uniform3f(objects[name], x, y, z),
    glUniform4f: (name, x, y, z, w) => gl.uniform4f(objects[name], x, y, z, w),
    glUniformMatrix4fv: (name, count, _transposes, at) =>
      gl.uniformMatrix4fv(objects[name], false, new Float32Array(memory().buffer, at, 16 * count)),
  };
  for (const kind of /** @type {const} */ (["Buffer", "Framebuffer", "Texture", "VertexArray"])) {
    functions[`glGen${kind}s`] = (count, at) =>
      new Uint32Array(memory().buffer, at, count).forEach((_name, i, names) => {
        names[i] = keep(gl[`create${kind}`]());
      });
    functions[`glDelete${kind}s`] = (count, at) =>
      new Uint32Array(memory().buffer, at, count).forEach((name) => gl[`delete${kind}`](objects[name]));
  }
  return functions;
}
