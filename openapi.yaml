openapi: 3.1.0
info:
  title: sudokud
  version: 0.1.0
  description: 'A Sudoku service. The bytes of a body decide how it is read, not its `Content-Type`: it may be a JSON object, a bare JSON grid, a grid as text, or a URL-encoded form. Every response carries `X-Request-Id`. Later releases only add: `code`, `rule` and `technique` may gain values.'
  license:
    name: MIT
    identifier: MIT
servers:
- url: .
  description: Wherever this document is served, under any path prefix.
paths:
  /solve:
    post:
      tags:
      - puzzles
      operationId: solve
      summary: Solve a puzzle
      description: 'Of several solutions, a classic grid up to 9×9 gets the one that plain backtracking finds first: cells row by row, digits in rising order. Other puzzles get one that is the same on every run of a release.'
      parameters:
      - name: size
        in: query
        description: The number of rows, where the text alone doesn't tell.
        schema:
          type: integer
          minimum: 4
          maximum: 25
      - name: symbols
        in: query
        description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        schema:
          type: string
          minLength: 4
          maxLength: 25
      - name: check_unique
        in: query
        description: Whether to prove that the solution is the only one.
        schema:
          type: boolean
          default: true
      - name: time_limit_ms
        in: query
        description: How long the search may take, from the end of the body. It is lowered to the server's maximum.
        schema:
          type: integer
          minimum: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SolveRequest'
            example:
              grid: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
          text/plain:
            schema:
              type: string
              description: 'Any text form: lines, rows, a framed grid, CSV.'
            example: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Solved'
              example:
                solution:
                - - 5
                  - 3
                  - 4
                  - 6
                  - 7
                  - 8
                  - 9
                  - 1
                  - 2
                - - 6
                  - 7
                  - 2
                  - 1
                  - 9
                  - 5
                  - 3
                  - 4
                  - 8
                - - 1
                  - 9
                  - 8
                  - 3
                  - 4
                  - 2
                  - 5
                  - 6
                  - 7
                - - 8
                  - 5
                  - 9
                  - 7
                  - 6
                  - 1
                  - 4
                  - 2
                  - 3
                - - 4
                  - 2
                  - 6
                  - 8
                  - 5
                  - 3
                  - 7
                  - 9
                  - 1
                - - 7
                  - 1
                  - 3
                  - 9
                  - 2
                  - 4
                  - 8
                  - 5
                  - 6
                - - 9
                  - 6
                  - 1
                  - 5
                  - 3
                  - 7
                  - 2
                  - 8
                  - 4
                - - 2
                  - 8
                  - 7
                  - 4
                  - 1
                  - 9
                  - 6
                  - 3
                  - 5
                - - 3
                  - 4
                  - 5
                  - 2
                  - 8
                  - 6
                  - 1
                  - 7
                  - 9
                unique: true
                filled: 30
            text/plain:
              schema:
                type: string
                description: The solution's rows, one a line, with a space between digits.
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /validate:
    post:
      tags:
      - puzzles
      operationId: validate
      summary: Check a grid
      description: Names the rules that a grid breaks and counts its solutions. A broken rule is the answer here, not an error.
      parameters:
      - name: size
        in: query
        description: The number of rows, where the text alone doesn't tell.
        schema:
          type: integer
          minimum: 4
          maximum: 25
      - name: symbols
        in: query
        description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        schema:
          type: string
          minLength: 4
          maxLength: 25
      - name: max_solutions
        in: query
        description: Where the count of solutions stops.
        schema:
          type: integer
          minimum: 2
          maximum: 1000000
          default: 2
      - name: diagnose
        in: query
        description: Whether to list `repairs` for a grid with no solution, and `ambiguous_cells` for one with several.
        schema:
          type: boolean
          default: false
      - name: search
        in: query
        description: '`false` checks the rules only, as a page does while the player types. It never queues, and gives no `mistakes` or diagnosis.'
        schema:
          type: boolean
          default: true
      - name: time_limit_ms
        in: query
        description: How long the search may take, from the end of the body. It is lowered to the server's maximum.
        schema:
          type: integer
          minimum: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ValidateRequest'
            example:
              grid: 535.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
              diagnose: true
          text/plain:
            schema:
              type: string
              description: 'Any text form: lines, rows, a framed grid, CSV.'
            example: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Validation'
              example:
                status: conflict
                valid: false
                complete: false
                filled: 31
                solution_count: 0
                count_is_exact: true
                grid:
                - - 5
                  - 3
                  - 5
                  - 0
                  - 7
                  - 0
                  - 0
                  - 0
                  - 0
                - - 6
                  - 0
                  - 0
                  - 1
                  - 9
                  - 5
                  - 0
                  - 0
                  - 0
                - - 0
                  - 9
                  - 8
                  - 0
                  - 0
                  - 0
                  - 0
                  - 6
                  - 0
                - - 8
                  - 0
                  - 0
                  - 0
                  - 6
                  - 0
                  - 0
                  - 0
                  - 3
                - - 4
                  - 0
                  - 0
                  - 8
                  - 0
                  - 3
                  - 0
                  - 0
                  - 1
                - - 7
                  - 0
                  - 0
                  - 0
                  - 2
                  - 0
                  - 0
                  - 0
                  - 6
                - - 0
                  - 6
                  - 0
                  - 0
                  - 0
                  - 0
                  - 2
                  - 8
                  - 0
                - - 0
                  - 0
                  - 0
                  - 4
                  - 1
                  - 9
                  - 0
                  - 0
                  - 5
                - - 0
                  - 0
                  - 0
                  - 0
                  - 8
                  - 0
                  - 0
                  - 7
                  - 9
                box:
                  rows: 3
                  cols: 3
                conflicts:
                - rule: row
                  digit: 5
                  cells:
                  - row: 0
                    col: 0
                  - row: 0
                    col: 2
                - rule: box
                  digit: 5
                  cells:
                  - row: 0
                    col: 0
                  - row: 0
                    col: 2
                repairs:
                - row: 0
                  col: 2
                  digit: 4
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /batch/solve:
    post:
      tags:
      - puzzles
      operationId: batchSolve
      summary: Solve many puzzles
      description: One result for each puzzle, in order; a bad puzzle costs its own result only. The time limit covers the whole request, and puzzles that it doesn't reach are `unknown`. gzip works in both directions.
      parameters:
      - name: size
        in: query
        description: The number of rows, where the text alone doesn't tell.
        schema:
          type: integer
          minimum: 4
          maximum: 25
      - name: symbols
        in: query
        description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        schema:
          type: string
          minLength: 4
          maxLength: 25
      - name: time_limit_ms
        in: query
        description: How long the search may take, from the end of the body. It is lowered to the server's maximum.
        schema:
          type: integer
          minimum: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchSolveRequest'
            example:
              grids:
              - 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
              - 531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
              - 3..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
          text/plain:
            schema:
              type: string
              description: 'Any text form: lines, rows, a framed grid, CSV.'
            example: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchResults'
              example:
                results:
                - status: unique
                  solution: '534678912672195348198342567859761423426853791713924856961537284287419635345286179'
                - status: unsolvable
                - status: invalid
                  detail: 80 cells; a 9×9 grid has 81
            text/plain:
              schema:
                type: string
                description: 'A line for each puzzle: its solution or else the puzzle, a space, and its status.'
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /batch/validate:
    post:
      tags:
      - puzzles
      operationId: batchValidate
      summary: Check many puzzles
      description: As `/batch/solve`, without the solutions.
      parameters:
      - name: size
        in: query
        description: The number of rows, where the text alone doesn't tell.
        schema:
          type: integer
          minimum: 4
          maximum: 25
      - name: symbols
        in: query
        description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        schema:
          type: string
          minLength: 4
          maxLength: 25
      - name: time_limit_ms
        in: query
        description: How long the search may take, from the end of the body. It is lowered to the server's maximum.
        schema:
          type: integer
          minimum: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchValidateRequest'
            example:
              grids:
              - 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
              - 531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
              - 3..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
          text/plain:
            schema:
              type: string
              description: 'Any text form: lines, rows, a framed grid, CSV.'
            example: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchResults'
              example:
                results:
                - status: unique
                - status: unsolvable
                - status: invalid
                  detail: 80 cells; a 9×9 grid has 81
            text/plain:
              schema:
                type: string
                description: 'A line for each puzzle: the puzzle, a space, and its status.'
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /hint:
    post:
      tags:
      - puzzles
      operationId: hint
      summary: Get a hint from where the player stands
      description: 'For a classic 9×9 puzzle with one solution: the easiest steps up to and including the next placement, so that a client that keeps no pencil marks still makes progress. There are no steps where there are mistakes, nor on a finished board.'
      parameters:
      - name: size
        in: query
        description: The number of rows, where the text alone doesn't tell.
        schema:
          type: integer
          minimum: 4
          maximum: 25
      - name: symbols
        in: query
        description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        schema:
          type: string
          minLength: 4
          maxLength: 25
      - name: time_limit_ms
        in: query
        description: How long the search may take, from the end of the body. It is lowered to the server's maximum.
        schema:
          type: integer
          minimum: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HintRequest'
            example:
              grid: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
          text/plain:
            schema:
              type: string
              description: 'Any text form: lines, rows, a framed grid, CSV.'
            example: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
              example:
                mistakes: []
                steps:
                - technique: hidden_single
                  name: Hidden Single
                  rating: 1.2
                  description: In box 2, only one cell can hold 8, so r1c6 is 8.
                  placements:
                  - row: 0
                    col: 5
                    digit: 8
                  eliminations: []
                  cells:
                  - row: 0
                    col: 3
                  - row: 0
                    col: 4
                  - row: 0
                    col: 5
                  - row: 1
                    col: 3
                  - row: 1
                    col: 4
                  - row: 1
                    col: 5
                  - row: 2
                    col: 3
                  - row: 2
                    col: 4
                  - row: 2
                    col: 5
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /rate:
    post:
      tags:
      - puzzles
      operationId: rate
      summary: Rate a puzzle, and explain its solution
      description: Solves a classic 9×9 puzzle with one solution as a person would, easiest step first.
      parameters:
      - name: size
        in: query
        description: The number of rows, where the text alone doesn't tell.
        schema:
          type: integer
          minimum: 4
          maximum: 25
      - name: symbols
        in: query
        description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        schema:
          type: string
          minLength: 4
          maxLength: 25
      - name: explain
        in: query
        description: Whether to list all the `steps`.
        schema:
          type: boolean
          default: false
      - name: time_limit_ms
        in: query
        description: How long the search may take, from the end of the body. It is lowered to the server's maximum.
        schema:
          type: integer
          minimum: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RateRequest'
            example:
              grid: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
          text/plain:
            schema:
              type: string
              description: 'Any text form: lines, rows, a framed grid, CSV.'
            example: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rated'
              example:
                rating: 1.2
                difficulty: easy
                hardest: hidden_single
                exact: true
                techniques:
                  hidden_single: 51
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /generate:
    get:
      tags:
      - puzzles
      operationId: generate
      summary: Make a puzzle that has one solution
      description: The same `seed`, `difficulty`, `size` and `symmetry` give the same grid on every machine and in every later release. With a rating range or a `technique`, that holds within one release. A request that can't be met in time gets `time_limit_exceeded`, never a puzzle of another kind.
      parameters:
      - name: difficulty
        in: query
        description: '`medium`, unless a rating or a `technique` is given. Sizes other than 9 come in `easy` and `medium`.'
        schema:
          type: string
          enum:
          - easy
          - medium
          - hard
          - diabolical
        example: medium
      - name: min_rating
        in: query
        description: The lowest rating, in place of `difficulty`.
        schema:
          type: number
          minimum: 0.0
          maximum: 20.0
      - name: max_rating
        in: query
        description: The highest rating, in place of `difficulty`.
        schema:
          type: number
          minimum: 0.0
          maximum: 20.0
      - name: technique
        in: query
        description: One that the solution must use. Later releases may add values.
        schema:
          type: string
          enum:
          - hidden_single
          - direct_pointing
          - direct_hidden_pair
          - naked_single
          - direct_hidden_triple
          - pointing
          - claiming
          - naked_pair
          - x_wing
          - hidden_pair
          - naked_triple
          - swordfish
          - hidden_triple
          - skyscraper
          - two_string_kite
          - turbot_fish
          - xy_wing
          - grouped_strong_links
          - xyz_wing
          - unique_rectangle
          - unique_loop
          - naked_quad
          - jellyfish
          - hidden_quad
          - three_strong_links
          - wxyz_wing
          - bug
          - four_strong_links
          - vwxyz_wing
          - uvwxyz_wing
          - x_cycle
          - y_cycle
          - x_chain
          - xy_cycle
          - forcing_chain
          - nishio
          - cell_forcing_chain
          - region_forcing_chain
          - dynamic_chain
          - trial
      - name: size
        in: query
        description: The number of rows; 9 by default.
        schema:
          type: integer
          enum:
          - 4
          - 6
          - 8
          - 9
          - 12
          - 16
      - name: symmetry
        in: query
        description: 'Of the filled cells: a half turn (the default), left to right, across the main diagonal, or none.'
        schema:
          type: string
          enum:
          - rotational
          - mirror
          - diagonal
          - none
      - name: seed
        in: query
        description: Any text, such as a date.
        schema:
          type: string
        example: 2031-05-01
      - name: time_limit_ms
        in: query
        description: How long the search may take, from the end of the body. It is lowered to the server's maximum.
        schema:
          type: integer
          minimum: 1
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Generated'
              example:
                grid:
                - - 0
                  - 2
                  - 0
                  - 0
                  - 8
                  - 1
                  - 0
                  - 0
                  - 6
                - - 8
                  - 0
                  - 0
                  - 0
                  - 7
                  - 0
                  - 0
                  - 2
                  - 0
                - - 3
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 1
                  - 0
                  - 0
                - - 5
                  - 3
                  - 0
                  - 0
                  - 0
                  - 0
                  - 2
                  - 0
                  - 0
                - - 6
                  - 0
                  - 0
                  - 0
                  - 1
                  - 0
                  - 0
                  - 0
                  - 3
                - - 0
                  - 0
                  - 9
                  - 0
                  - 0
                  - 0
                  - 0
                  - 4
                  - 5
                - - 0
                  - 0
                  - 3
                  - 0
                  - 0
                  - 0
                  - 0
                  - 0
                  - 2
                - - 0
                  - 1
                  - 0
                  - 0
                  - 4
                  - 0
                  - 0
                  - 0
                  - 7
                - - 9
                  - 0
                  - 0
                  - 6
                  - 2
                  - 0
                  - 0
                  - 8
                  - 0
                solution:
                - - 4
                  - 2
                  - 5
                  - 9
                  - 8
                  - 1
                  - 7
                  - 3
                  - 6
                - - 8
                  - 9
                  - 1
                  - 3
                  - 7
                  - 6
                  - 5
                  - 2
                  - 4
                - - 3
                  - 6
                  - 7
                  - 4
                  - 5
                  - 2
                  - 1
                  - 9
                  - 8
                - - 5
                  - 3
                  - 8
                  - 7
                  - 6
                  - 4
                  - 2
                  - 1
                  - 9
                - - 6
                  - 4
                  - 2
                  - 5
                  - 1
                  - 9
                  - 8
                  - 7
                  - 3
                - - 1
                  - 7
                  - 9
                  - 2
                  - 3
                  - 8
                  - 6
                  - 4
                  - 5
                - - 7
                  - 8
                  - 3
                  - 1
                  - 9
                  - 5
                  - 4
                  - 6
                  - 2
                - - 2
                  - 1
                  - 6
                  - 8
                  - 4
                  - 3
                  - 9
                  - 5
                  - 7
                - - 9
                  - 5
                  - 4
                  - 6
                  - 2
                  - 7
                  - 3
                  - 8
                  - 1
                filled: 27
                difficulty: medium
                rating: 1.5
                seed: 2031-05-01
        '400':
          $ref: '#/components/responses/BadRequest'
        '422':
          $ref: '#/components/responses/Unprocessable'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
        '304':
          description: The answer is the one that `If-None-Match` names.
  /healthz:
    get:
      tags:
      - operating
      operationId: health
      summary: Liveness
      responses:
        '200':
          description: The process is serving.
          content:
            text/plain:
              schema:
                type: string
        '503':
          $ref: '#/components/responses/Overloaded'
  /readyz:
    get:
      tags:
      - operating
      operationId: ready
      summary: Readiness, which only a stop signal fails
      responses:
        '200':
          description: The replica takes requests.
          content:
            text/plain:
              schema:
                type: string
        '503':
          $ref: '#/components/responses/Overloaded'
  /metrics:
    get:
      tags:
      - operating
      operationId: metrics
      summary: Metrics for Prometheus
      responses:
        '200':
          description: The metrics.
          content:
            application/openmetrics-text:
              schema:
                type: string
        '503':
          $ref: '#/components/responses/Overloaded'
  /openapi.json:
    get:
      tags:
      - operating
      operationId: specAsJson
      summary: This document, as JSON
      responses:
        '200':
          description: The document.
          content:
            application/json:
              schema:
                type: object
        '503':
          $ref: '#/components/responses/Overloaded'
  /openapi.yaml:
    get:
      tags:
      - operating
      operationId: specAsYaml
      summary: This document, as YAML
      responses:
        '200':
          description: The document.
          content:
            text/yaml:
              schema:
                type: object
        '503':
          $ref: '#/components/responses/Overloaded'
components:
  schemas:
    Rules:
      type: object
      required: []
      additionalProperties: false
      properties:
        box:
          $ref: '#/components/schemas/BoxShape'
        regions:
          description: 'A jigsaw''s regions, in place of the boxes: a label for each cell.'
          anyOf:
          - type: array
            items:
              type: array
              items:
                anyOf:
                - type: integer
                - type: string
          - type: array
            items:
              anyOf:
              - type: integer
              - type: string
          - type: string
        diagonals:
          type: boolean
          description: The two long diagonals hold every digit.
        windows:
          type: boolean
          description: So do the four extra boxes of a 9×9 Windoku.
        anti_knight:
          type: boolean
          description: Cells a knight's move apart differ.
        anti_king:
          type: boolean
          description: Cells that touch differ.
        cages:
          type: array
          items:
            $ref: '#/components/schemas/Cage'
    Cage:
      type: object
      required:
      - cells
      additionalProperties: false
      properties:
        sum:
          type: integer
          minimum: 1
        cells:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Cell'
            - type: string
              pattern: ^r[1-9][0-9]?c[1-9][0-9]?$
    DigitInput:
      description: A digit, as a number or a string. A blank is `0`, `null`, `""`, `"0"` or `"."`.
      anyOf:
      - type: integer
        minimum: 0
        maximum: 25
      - type: string
      - type: 'null'
    GridInput:
      description: Rows of cells, rows as strings, one flat list of cells, or one string in any text form.
      anyOf:
      - type: array
        items:
          type: array
          items:
            $ref: '#/components/schemas/DigitInput'
      - type: array
        items:
          $ref: '#/components/schemas/DigitInput'
      - type: string
    Solved:
      type: object
      required:
      - solution
      - unique
      - filled
      properties:
        solution:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
        unique:
          type:
          - boolean
          - 'null'
          description: '`null` when it wasn''t checked, or time ran out after the first solution.'
        filled:
          type: integer
          description: How many digits were read.
          minimum: 0
    SolveRequest:
      type: object
      required:
      - grid
      additionalProperties: false
      properties:
        grid:
          $ref: '#/components/schemas/GridInput'
          description: The puzzle. The field may also be spelled `board` or `puzzle`.
        size:
          type: integer
          minimum: 4
          maximum: 25
          description: The number of rows, where the text alone doesn't tell.
        symbols:
          type: string
          minLength: 4
          maxLength: 25
          description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        rules:
          $ref: '#/components/schemas/Rules'
          description: Rules beyond rows, columns and the usual boxes, in any combination.
        check_unique:
          type: boolean
          description: Whether to prove that the solution is the only one. The default is `true`.
        time_limit_ms:
          type: integer
          minimum: 1
          description: How long the search may take, from the end of the body. It is lowered to the server's maximum.
    Validation:
      type: object
      required:
      - status
      - valid
      - complete
      - filled
      - solution_count
      - count_is_exact
      - grid
      - conflicts
      properties:
        status:
          $ref: '#/components/schemas/Status'
        valid:
          type: boolean
          description: No filled cells break a rule. A game is won when `valid` and `complete` are both true.
        complete:
          type: boolean
        filled:
          type: integer
          minimum: 0
        solution_count:
          type: integer
          format: int64
          description: The solutions found, at most `max_solutions`.
          minimum: 0
        count_is_exact:
          type: boolean
          description: Whether the search ended below `max_solutions`, and in time.
        grid:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
          description: The grid as it was read.
        box:
          $ref: '#/components/schemas/BoxShape'
          description: Absent for a jigsaw.
        conflicts:
          type: array
          items:
            $ref: '#/components/schemas/Conflict'
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/Mistake'
          description: 'With `givens`: the entries that are in no solution of theirs.'
        repairs:
          type: array
          items:
            $ref: '#/components/schemas/Candidate'
          description: 'With `diagnose`, on `conflict` or `unsolvable`: every change of one filled cell that leaves one solution.'
        ambiguous_cells:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: 'With `diagnose`, on `multiple`: the cells that differ between solutions.'
    Status:
      type: string
      description: What is known about a grid's solutions.
      enum:
      - conflict
      - unsolvable
      - unique
      - multiple
      - unknown
    BoxShape:
      type: object
      description: The height and width of a box, in cells.
      required:
      - rows
      - cols
      properties:
        rows:
          type: integer
          minimum: 0
        cols:
          type: integer
          minimum: 0
    Conflict:
      type: object
      description: Filled cells that break a rule.
      required:
      - rule
      - cells
      properties:
        rule:
          type: string
          description: |-
            `row`, `column`, `box`, `region`, `diagonal`, `window`, `anti_knight`, `anti_king`, `cage` or
            `cage_sum`. Later releases may add values.
          example: row
        digit:
          type: integer
          format: int32
          description: The repeated digit. A `cage_sum` conflict has none.
          minimum: 0
        cells:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
    Mistake:
      type: object
      description: Something that the player did and that is in no solution.
      required:
      - row
      - col
      - digit
      - kind
      properties:
        row:
          type: integer
          minimum: 0
        col:
          type: integer
          minimum: 0
        digit:
          type: integer
          format: int32
          minimum: 0
        kind:
          $ref: '#/components/schemas/MistakeKind'
    Candidate:
      type: object
      description: A digit in a cell. Rows and columns count from 0.
      required:
      - row
      - col
      - digit
      properties:
        row:
          type: integer
          minimum: 0
        col:
          type: integer
          minimum: 0
        digit:
          type: integer
          format: int32
          minimum: 0
    Cell:
      type: object
      description: A cell, counted from 0, so that `grid[row][col]` is its digit.
      required:
      - row
      - col
      properties:
        row:
          type: integer
          minimum: 0
        col:
          type: integer
          minimum: 0
    MistakeKind:
      type: string
      description: A wrong digit in a cell, or a true digit ruled out.
      enum:
      - entry
      - elimination
    ValidateRequest:
      type: object
      required:
      - grid
      additionalProperties: false
      properties:
        grid:
          $ref: '#/components/schemas/GridInput'
          description: The puzzle. The field may also be spelled `board` or `puzzle`.
        size:
          type: integer
          minimum: 4
          maximum: 25
          description: The number of rows, where the text alone doesn't tell.
        symbols:
          type: string
          minLength: 4
          maxLength: 25
          description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        rules:
          $ref: '#/components/schemas/Rules'
          description: Rules beyond rows, columns and the usual boxes, in any combination.
        givens:
          $ref: '#/components/schemas/GridInput'
          description: The original puzzle. `grid` is then the player's board, and its wrong entries are listed.
        max_solutions:
          type: integer
          minimum: 2
          maximum: 1000000
          description: Where the count of solutions stops. The default is `2`.
        diagnose:
          type: boolean
          description: Whether to list `repairs` for a grid with no solution, and `ambiguous_cells` for one with several. The default is `false`.
        search:
          type: boolean
          description: '`false` checks the rules only, as a page does while the player types. It never queues, and gives no `mistakes` or diagnosis. The default is `true`.'
        time_limit_ms:
          type: integer
          minimum: 1
          description: How long the search may take, from the end of the body. It is lowered to the server's maximum.
    BatchResults:
      type: object
      required:
      - results
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BatchResult'
    BatchResult:
      type: object
      description: The result for one puzzle of a batch.
      required:
      - status
      properties:
        status:
          $ref: '#/components/schemas/BatchStatus'
        solution:
          type: string
          description: The one-line form of what `/solve` gives. `/batch/validate` leaves it out.
        line:
          type: integer
          description: Where an `invalid` puzzle stands in a body of text, counted from 1.
          minimum: 0
        detail:
          type: string
          description: Why an `invalid` puzzle couldn't be read.
    BatchStatus:
      type: string
      description: 'A result''s status: those of a grid, and `invalid` for what isn''t one.'
      enum:
      - unique
      - multiple
      - unsolvable
      - conflict
      - unknown
      - invalid
    BatchSolveRequest:
      type: object
      required:
      - grids
      additionalProperties: false
      properties:
        grids:
          type: array
          items:
            $ref: '#/components/schemas/GridInput'
          description: The puzzles.
        size:
          type: integer
          minimum: 4
          maximum: 25
          description: The number of rows, where the text alone doesn't tell.
        symbols:
          type: string
          minLength: 4
          maxLength: 25
          description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        rules:
          $ref: '#/components/schemas/Rules'
          description: Rules beyond rows, columns and the usual boxes, in any combination.
        time_limit_ms:
          type: integer
          minimum: 1
          description: How long the search may take, from the end of the body. It is lowered to the server's maximum.
    BatchValidateRequest:
      type: object
      required:
      - grids
      additionalProperties: false
      properties:
        grids:
          type: array
          items:
            $ref: '#/components/schemas/GridInput'
          description: The puzzles.
        size:
          type: integer
          minimum: 4
          maximum: 25
          description: The number of rows, where the text alone doesn't tell.
        symbols:
          type: string
          minLength: 4
          maxLength: 25
          description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        rules:
          $ref: '#/components/schemas/Rules'
          description: Rules beyond rows, columns and the usual boxes, in any combination.
        time_limit_ms:
          type: integer
          minimum: 1
          description: How long the search may take, from the end of the body. It is lowered to the server's maximum.
    Hint:
      type: object
      required:
      - steps
      - mistakes
      properties:
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/Mistake'
    Step:
      type: object
      description: One deduction.
      required:
      - technique
      - name
      - rating
      - description
      - placements
      - eliminations
      - cells
      properties:
        technique:
          type: string
          description: Such as `x_wing`. Later releases may add values.
        name:
          type: string
        rating:
          type: number
          format: double
        description:
          type: string
          description: The reason, for a player to follow.
        placements:
          type: array
          items:
            $ref: '#/components/schemas/Candidate'
        eliminations:
          type: array
          items:
            $ref: '#/components/schemas/Candidate'
        cells:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: The cells to highlight.
        links:
          type: array
          items:
            $ref: '#/components/schemas/Link'
          description: A chain's links, in the order in which they follow.
    Link:
      type: object
      required:
      - from
      - to
      - strong
      properties:
        from:
          $ref: '#/components/schemas/Candidate'
        to:
          $ref: '#/components/schemas/Candidate'
        strong:
          type: boolean
          description: 'True: as `from` is false, `to` is true. False: as `from` is true, `to` is false.'
    HintRequest:
      type: object
      required:
      - grid
      additionalProperties: false
      properties:
        grid:
          $ref: '#/components/schemas/GridInput'
          description: The puzzle. The field may also be spelled `board` or `puzzle`.
        size:
          type: integer
          minimum: 4
          maximum: 25
          description: The number of rows, where the text alone doesn't tell.
        symbols:
          type: string
          minLength: 4
          maxLength: 25
          description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        givens:
          $ref: '#/components/schemas/GridInput'
          description: The original puzzle. `grid` is then the player's board, and its wrong entries are listed.
        eliminated:
          type: array
          items:
            $ref: '#/components/schemas/Candidate'
          description: Candidates that are already ruled out, in the shape of a step's `eliminations`.
        time_limit_ms:
          type: integer
          minimum: 1
          description: How long the search may take, from the end of the body. It is lowered to the server's maximum.
    Rated:
      type: object
      required:
      - rating
      - difficulty
      - hardest
      - exact
      - techniques
      properties:
        rating:
          type: number
          format: double
          description: That of the hardest step needed, on the Sudoku Explainer scale.
        difficulty:
          $ref: '#/components/schemas/Difficulty'
        hardest:
          type: string
          description: The technique of that step.
        exact:
          type: boolean
          description: False if a `trial` step was needed. The rating is then a lower bound.
        techniques:
          type: object
          description: How often each technique was used.
          additionalProperties:
            type: integer
            minimum: 0
          propertyNames:
            type: string
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
          description: With `explain`.
    Difficulty:
      type: string
      description: '`easy` is rated below 1.5, `medium` below 2.5, `hard` below 5.0, and `diabolical` from there up.'
      enum:
      - easy
      - medium
      - hard
      - diabolical
    RateRequest:
      type: object
      required:
      - grid
      additionalProperties: false
      properties:
        grid:
          $ref: '#/components/schemas/GridInput'
          description: The puzzle. The field may also be spelled `board` or `puzzle`.
        size:
          type: integer
          minimum: 4
          maximum: 25
          description: The number of rows, where the text alone doesn't tell.
        symbols:
          type: string
          minLength: 4
          maxLength: 25
          description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        explain:
          type: boolean
          description: Whether to list all the `steps`. The default is `false`.
        time_limit_ms:
          type: integer
          minimum: 1
          description: How long the search may take, from the end of the body. It is lowered to the server's maximum.
    Generated:
      type: object
      required:
      - grid
      - solution
      - filled
      - difficulty
      - rating
      - seed
      properties:
        grid:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
        solution:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
        filled:
          type: integer
          minimum: 0
        difficulty:
          $ref: '#/components/schemas/Difficulty'
        rating:
          type:
          - number
          - 'null'
          format: double
          description: '`null` for sizes other than 9.'
        seed:
          type: string
          description: The one that was given, or else the one that was drawn.
    Problem:
      type: object
      description: An error, as RFC 9457 problem details.
      required:
      - type
      - title
      - status
      - code
      - detail
      - request_id
      properties:
        type:
          type: string
          description: '`urn:sudokud:problem:` and the code.'
        title:
          type: string
        status:
          type: integer
          format: int32
          minimum: 0
        code:
          type: string
          description: What to branch on. Each response lists its codes; later releases may add values.
        detail:
          type: string
          description: The place and the cause, for a person to read.
        request_id:
          type: string
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
          description: The values at fault, where the body is JSON.
        conflicts:
          type: array
          items:
            $ref: '#/components/schemas/Conflict'
          description: 'With `conflicting_givens`: the first hundred rules that the givens break.'
    FieldError:
      type: object
      required:
      - pointer
      - detail
      properties:
        pointer:
          type: string
          description: A JSON pointer into the body.
        detail:
          type: string
  responses:
    BadRequest:
      description: '`malformed_body`, or `invalid_request`: a missing, unknown, repeated or ill-typed field.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Timeout:
      description: '`request_timeout`: the body came too slowly.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    TooLarge:
      description: '`body_too_large`: too many bytes or puzzles.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    UnsupportedMediaType:
      description: '`unsupported_media_type`: multipart, or an encoding other than gzip.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Unprocessable:
      description: '`invalid_grid`, `invalid_rules`, `conflicting_givens`, `no_solution`, `multiple_solutions`, `unsupported` or `time_limit_exceeded`.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Internal:
      description: '`internal`: the cause is in the server''s log, under the request''s id.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Overloaded:
      description: '`overloaded`: try again after `Retry-After` seconds.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
      headers:
        Retry-After:
          required: true
          schema:
            type: integer
