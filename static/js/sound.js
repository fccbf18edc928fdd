// The TV's sound, made from oscillators and noise. It plays only what the whole table sees. ES5.
(function () {
  "use strict";
  var Context = window.AudioContext || window.webkitAudioContext;
  var button = document.getElementById("sound");
  var audio = null;
  var hiss = null;
  var on = false;

  function voice(source, last, after, seconds, volume) {
    var start = audio.currentTime + after;
    var gain = audio.createGain();
    gain.gain.setValueAtTime(0.001, start);
    gain.gain.exponentialRampToValueAtTime(volume, start + 0.01);
    gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    last.connect(gain);
    gain.connect(audio.destination);
    source.start(start);
    source.stop(start + seconds);
  }

  // Notes are semitones from concert A.
  function tune(notes, apart, seconds, wave, after) {
    notes.forEach(function (note, place) {
      var tone = audio.createOscillator();
      tone.type = wave;
      tone.frequency.value = 440 * Math.pow(2, note / 12);
      voice(tone, tone, (after || 0) + place * apart, seconds, wave === "triangle" ? 0.25 : 0.08);
    });
  }

  function flicks(count, apart, seconds, hertz, after) {
    for (var i = 0; i < count; i++) {
      var noise = audio.createBufferSource();
      var filter = audio.createBiquadFilter();
      noise.buffer = hiss;
      filter.type = "bandpass";
      filter.frequency.value = hertz;
      noise.connect(filter);
      voice(noise, filter, (after || 0) + i * apart, seconds, 0.5);
    }
  }

  var SOUNDS = {
    arrive: function () { tune([3, 10], 0.08, 0.25, "triangle"); },
    nudge: function () { tune([19, 19], 0.15, 0.4, "triangle"); },
    deal: function () { flicks(14, 0.085, 0.06, 2600); },
    lay: function () { flicks(1, 0, 0.1, 1300); },
    take: function () { flicks(1, 0, 0.08, 3400); },
    sweep: function () { flicks(1, 0, 0.55, 900); },
    go: function () { tune([10, 15], 0.09, 0.3, "triangle"); },
    call: function () {
      tune([-21, -9, -3], 0, 0.7, "sawtooth");
      flicks(18, 0.05, 0.07, 260, 0.3);
    },
    right: function () { tune([3, 7, 10, 15], 0.09, 0.5, "triangle"); },
    wrong: function () { tune([-11, -12, -13, -19], 0.2, 0.45, "sawtooth"); },
    win: function () {
      tune([-2, 3, 7, 10, 7, 10], 0.14, 0.3, "square");
      tune([3, 7, 10, 15], 0, 1.6, "triangle", 0.9);
    }
  };

  function wake() {
    audio = new Context();
    hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    var samples = hiss.getChannelData(0);
    for (var i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  }

  button.hidden = !Context;
  button.addEventListener("click", function () {
    if (!audio) wake();
    on = !on;
    button.setAttribute("aria-pressed", on);
    if (on) {
      audio.resume();
      SOUNDS.arrive();
    } else audio.suspend();
  });
  window.Party.onCue(function (cue) {
    if (on && SOUNDS[cue]) SOUNDS[cue]();
  });
})();
