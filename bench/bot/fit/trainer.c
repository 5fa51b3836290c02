// Trains the network of src/bot/network/network-shape.ts on a file of samples (see sample-file.ts), and
// writes its weights to the standard output as floats. network.ts compiles it with the shape's
// numbers and runs it. It is in C for the vector instructions, which make it fifty times faster.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SQUARES = 64, KING = 5, BATCH = 8192, WARM_UP_BATCHES = 300 };
static const float HIGHEST_RATE = 0.003f;
static const float HEAVIEST_OUTPUT = 2;

typedef struct {
  uint8_t board[SQUARES / 2];
  int16_t scoreAndTurn;
} Sample;

typedef struct {
  float rows[12 * SQUARES][WIDTH];
  float biases[WIDTH];
  float outputs[STAGES][2][WIDTH];
  float constants[STAGES];
} Network;

enum { WEIGHT_COUNT = sizeof(Network) / sizeof(float), ROW_WEIGHTS = (12 * SQUARES + 1) * WIDTH };

typedef union {
  Network as;
  float all[WEIGHT_COUNT];
} __attribute__((aligned(64))) Weights;

static Weights weights, gradients, means, squares;

static uint32_t draw(uint32_t below) {
  static uint64_t state = 1;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return ((state >> 32) * below) >> 32;
}

static float chanceOf(float score) { return 1 / (1 + expf(-score)); }

// Lists the features that the mover sees, then the other side's. Returns how many each has.
static int listFeatures(const Sample *sample, int features[2][SQUARES]) {
  int pieces[SQUARES], places[SQUARES], kings[2] = {0, 0}, count = 0;
  for (int square = 0; square < SQUARES; square++) {
    pieces[count] = ((sample->board[square / 2] >> (4 * (square % 2))) & 15) - 1;
    places[count] = square;
    count += pieces[count] >= 0;
  }
  for (int at = 0; at < count; at++)
    if (pieces[at] / 2 == KING) kings[pieces[at] % 2] = places[at];
  for (int half = 0; half < 2; half++) {
    int side = half ^ (sample->scoreAndTurn & 1);
    int mirror = (side ? 56 : 0) | (kings[side] & 4 ? 7 : 0);
    for (int at = 0; at < count; at++)
      features[half][at] = (pieces[at] ^ side) * SQUARES + (places[at] ^ mirror);
  }
  return count;
}

// Adds the sample's part to the gradients, and returns its squared error in winning chances.
static float study(const Sample *sample) {
  int features[2][SQUARES];
  int count = listFeatures(sample, features), stage = (count - 1) / 4;
  float clipped[2][WIDTH], score = weights.as.constants[stage];
  for (int half = 0; half < 2; half++) {
    float sums[WIDTH];
    memcpy(sums, weights.as.biases, sizeof sums);
    for (int at = 0; at < count; at++)
      for (int unit = 0; unit < WIDTH; unit++) sums[unit] += weights.as.rows[features[half][at]][unit];
    for (int unit = 0; unit < WIDTH; unit++) {
      float value = clipped[half][unit] = fminf(1, fmaxf(0, sums[unit]));
      score += value * value * weights.as.outputs[stage][half][unit];
    }
  }
  float chance = chanceOf(score);
  float error = chance - chanceOf((float)(sample->scoreAndTurn >> 1) / SPREAD);
  float slope = error * chance * (1 - chance);
  gradients.as.constants[stage] += slope;
  for (int half = 0; half < 2; half++) {
    float slopes[WIDTH];
    for (int unit = 0; unit < WIDTH; unit++) {
      float value = clipped[half][unit];
      gradients.as.outputs[stage][half][unit] += slope * value * value;
      slopes[unit] = (value < 1) * 2 * slope * value * weights.as.outputs[stage][half][unit];
      gradients.as.biases[unit] += slopes[unit];
    }
    for (int at = 0; at < count; at++)
      for (int unit = 0; unit < WIDTH; unit++) gradients.as.rows[features[half][at]][unit] += slopes[unit];
  }
  return error * error;
}

// Adam's method, with a slow decay that keeps the rarely used weights small.
static void step(float rate) {
  for (int at = 0; at < WEIGHT_COUNT; at++) {
    float gradient = gradients.all[at], limit = at < ROW_WEIGHTS ? HEAVIEST_ROW : HEAVIEST_OUTPUT;
    means.all[at] += 0.1f * (gradient - means.all[at]);
    squares.all[at] += 0.002f * (gradient * gradient - squares.all[at]);
    float change = means.all[at] / (sqrtf(squares.all[at]) + 1e-4f) + 0.01f * weights.all[at];
    weights.all[at] = fminf(limit, fmaxf(-limit, weights.all[at] - rate * change));
    gradients.all[at] = 0;
  }
}

static void shuffle(Sample *samples, long count) {
  for (long at = count - 1; at > 0; at--) {
    Sample *other = &samples[draw(at + 1)], kept = *other;
    *other = samples[at];
    samples[at] = kept;
  }
}

// The arguments are the file, how many of its samples to learn from, and the number of passes.
int main(int argc, char **argv) {
  long count = argc == 4 ? atol(argv[2]) : 0, passes = argc == 4 ? atol(argv[3]) : 0;
  Sample *samples = malloc(count * sizeof(Sample));
  FILE *file = count >= BATCH ? fopen(argv[1], "rb") : NULL;
  if (!samples || !file || (long)fread(samples, sizeof(Sample), count, file) != count) {
    fprintf(stderr, "Could not read %ld samples. The trainer needs at least %d.\n", count, BATCH);
    return 1;
  }
  for (int at = 0; at < WEIGHT_COUNT; at++) weights.all[at] = (draw(2001) - 1000.0f) / 16000;
  for (int unit = 0; unit < WIDTH; unit++) weights.as.biases[unit] += 0.2f;
  long batches = count / BATCH, done = 0;
  for (long pass = 1; pass <= passes; pass++) {
    shuffle(samples, count);
    double total = 0;
    for (long batch = 0; batch < batches; batch++, done++) {
      for (long at = 0; at < BATCH; at++) total += study(&samples[batch * BATCH + at]);
      step(HIGHEST_RATE * fminf((float)done / WARM_UP_BATCHES, 1 - (float)done / (passes * batches)));
    }
    fprintf(stderr, "Pass %ld of %ld: error %.4f\n", pass, passes, sqrt(total / (batches * BATCH)));
  }
  return fwrite(&weights, sizeof(float), WEIGHT_COUNT, stdout) != WEIGHT_COUNT;
}
