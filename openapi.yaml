openapi: 3.1.0
info:
  title: sudokud
  description: 'A Sudoku service. The bytes of a body decide how it is read, not its `Content-Type`: it may be a JSON object, a bare JSON grid, a grid as text, or a URL-encoded form. Rows and columns count from 0 in JSON, and from 1 in sentences: `r1c5` is the fifth cell of the top row, or `{"row": 0, "col": 4}`. Every response carries `X-Request-Id`. Later releases only add: `code`, `rule` and `technique` may gain values.'
  license:
    name: MIT
    identifier: MIT
  version: 0.2.0
servers:
- url: http://localhost:8080
  description: The default address. Generated clients start with it, as they can't use a relative one.
- url: .
  description: Wherever this document is served, under any path prefix.
paths:
  /solve:
    post:
      tags:
      - puzzles
      summary: Solve a puzzle
      description: 'Of several solutions, a classic grid up to 9×9 gets the one that plain backtracking finds first: cells row by row, digits in rising order. Other puzzles get one that is the same on every run of a release.'
      operationId: solve
      parameters:
      - name: size
        in: query
        description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
        required: false
        schema:
          type: integer
          maximum: 25
          minimum: 2
      - name: symbols
        in: query
        description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        required: false
        schema:
          type: string
          maxLength: 25
          minLength: 4
      - name: check_unique
        in: query
        description: Whether to prove that the solution is the only one.
        required: false
        schema:
          type: boolean
          default: true
      - name: time_limit_ms
        in: query
        description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
        required: false
        schema:
          type: integer
          minimum: 1
      requestBody:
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
        required: true
      responses:
        '200':
          description: The answer.
          headers:
            Sudokud-Notes:
              schema:
                type: string
              description: 'Where the answer isn''t JSON: the codes of its notes, with commas between.'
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
          description: |-
            - `invalid_grid`: the grid has a wrong shape or value.
            - `invalid_rules`: the rules make no sense, or don't fit the grid.
            - `unsupported`: the parts of the request aren't offered together, or the puzzle may have a rule that wasn't read.
            - `time_limit_exceeded`: reading or the search gave up. A larger `time_limit_ms` may help.
            - `conflicting_givens`: filled cells break a rule, and `conflicts` lists them.
            - `no_solution`: the givens break no rule, but are proved to have no solution.
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /validate:
    post:
      tags:
      - puzzles
      summary: Check a grid
      description: Names the rules that a grid breaks and counts its solutions. A broken rule is the answer here, not an error.
      operationId: validate
      parameters:
      - name: size
        in: query
        description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
        required: false
        schema:
          type: integer
          maximum: 25
          minimum: 2
      - name: symbols
        in: query
        description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        required: false
        schema:
          type: string
          maxLength: 25
          minLength: 4
      - name: max_solutions
        in: query
        description: Where the count of solutions stops, unless more `solutions` are asked for.
        required: false
        schema:
          type: integer
          default: 2
          maximum: 1000000
          minimum: 2
      - name: solutions
        in: query
        description: How many different `solutions` to list.
        required: false
        schema:
          type: integer
          maximum: 1000
          minimum: 1
      - name: counts
        in: query
        description: Whether to give the `counts` of each digit in each cell. They need a `max_solutions` above the number of solutions.
        required: false
        schema:
          type: boolean
          default: false
      - name: suggest
        in: query
        description: 'The kinds of clues to give `suggestions` of: `given`, and variants that draw clues. They have commas between them, or in JSON may be a list.'
        required: false
        schema:
          type: string
          pattern: ^(given|killer|thermo|arrow|kropki|sandwich|xv|whisper|renban|little_killer|strict_kropki|calcudoku|futoshiki)(,(given|killer|thermo|arrow|kropki|sandwich|xv|whisper|renban|little_killer|strict_kropki|calcudoku|futoshiki))*$
      - name: diagnose
        in: query
        description: Whether to give the `clash`, `repairs` and `rule_repairs` of a grid with no solution, and the `ambiguous_cells` of one with several.
        required: false
        schema:
          type: boolean
          default: false
      - name: redundant
        in: query
        description: Whether to list the `redundant` clues of a grid with one solution.
        required: false
        schema:
          type: boolean
          default: false
      - name: candidates
        in: query
        description: Whether to list the `candidates` of each cell.
        required: false
        schema:
          type: boolean
          default: false
      - name: geometry
        in: query
        description: Whether to give the board's `geometry`.
        required: false
        schema:
          type: boolean
          default: false
      - name: search
        in: query
        description: '`false` checks the rules only, as a page does while the player types. It never waits for long work, and gives no `mistakes` or diagnosis.'
        required: false
        schema:
          type: boolean
          default: true
      - name: title
        in: query
        description: What the puzzle is called, in place of its link's or its record's title.
        required: false
        schema:
          type: string
          maxLength: 200
          minLength: 0
      - name: author
        in: query
        description: Who set it, in place of its link's or its record's author.
        required: false
        schema:
          type: string
          maxLength: 200
          minLength: 0
      - name: time_limit_ms
        in: query
        description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
        required: false
        schema:
          type: integer
          minimum: 1
      requestBody:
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
        required: true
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
                clash:
                  cells:
                  - row: 0
                    col: 0
                  - row: 0
                    col: 2
                  constraints: []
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
          description: |-
            - `invalid_grid`: the grid has a wrong shape or value.
            - `invalid_rules`: the rules make no sense, or don't fit the grid.
            - `unsupported`: the parts of the request aren't offered together, or the puzzle may have a rule that wasn't read.
            - `time_limit_exceeded`: reading or the search gave up. A larger `time_limit_ms` may help.
            - `conflicting_givens`: filled cells break a rule, and `conflicts` lists them.
            - `no_solution`: the givens break no rule, but are proved to have no solution.
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /batch/solve:
    post:
      tags:
      - puzzles
      summary: Solve many puzzles
      description: One result for each puzzle, in order; a bad puzzle costs its own result only. The time limit covers the whole request, and puzzles that it doesn't reach are `unknown`. gzip works in both directions.
      operationId: batchSolve
      parameters:
      - name: size
        in: query
        description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
        required: false
        schema:
          type: integer
          maximum: 25
          minimum: 2
      - name: symbols
        in: query
        description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        required: false
        schema:
          type: string
          maxLength: 25
          minLength: 4
      - name: time_limit_ms
        in: query
        description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
        required: false
        schema:
          type: integer
          minimum: 1
      requestBody:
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
        required: true
      responses:
        '200':
          description: 'The answer. With `Accept: application/x-ndjson`: the columns of the CSV, as a JSON object on each line.'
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
                description: 'A line for each puzzle: its solution or else the puzzle, a space, and its status. The codes of any notes follow a `#`.'
            text/csv:
              schema:
                type: string
                description: The columns of the input, and then those of the result. Where the input has any, ours start with `sudokud_`.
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
          description: |-
            - `invalid_grid`: the grid has a wrong shape or value.
            - `invalid_rules`: the rules make no sense, or don't fit the grid.
            - `unsupported`: the parts of the request aren't offered together, or the puzzle may have a rule that wasn't read.
            - `time_limit_exceeded`: reading or the search gave up. A larger `time_limit_ms` may help.
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /batch/validate:
    post:
      tags:
      - puzzles
      summary: Check many puzzles
      description: As `/batch/solve`, without the solutions.
      operationId: batchValidate
      parameters:
      - name: size
        in: query
        description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
        required: false
        schema:
          type: integer
          maximum: 25
          minimum: 2
      - name: symbols
        in: query
        description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        required: false
        schema:
          type: string
          maxLength: 25
          minLength: 4
      - name: max_solutions
        in: query
        description: Where the count of solutions stops, unless more `solutions` are asked for.
        required: false
        schema:
          type: integer
          default: 2
          maximum: 1000000
          minimum: 2
      - name: solutions
        in: query
        description: How many different `solutions` to list.
        required: false
        schema:
          type: integer
          maximum: 1000
          minimum: 1
      - name: counts
        in: query
        description: Whether to give the `counts` of each digit in each cell. They need a `max_solutions` above the number of solutions.
        required: false
        schema:
          type: boolean
          default: false
      - name: suggest
        in: query
        description: 'The kinds of clues to give `suggestions` of: `given`, and variants that draw clues. They have commas between them, or in JSON may be a list.'
        required: false
        schema:
          type: string
          pattern: ^(given|killer|thermo|arrow|kropki|sandwich|xv|whisper|renban|little_killer|strict_kropki|calcudoku|futoshiki)(,(given|killer|thermo|arrow|kropki|sandwich|xv|whisper|renban|little_killer|strict_kropki|calcudoku|futoshiki))*$
      - name: diagnose
        in: query
        description: Whether to give the `clash`, `repairs` and `rule_repairs` of a grid with no solution, and the `ambiguous_cells` of one with several.
        required: false
        schema:
          type: boolean
          default: false
      - name: redundant
        in: query
        description: Whether to list the `redundant` clues of a grid with one solution.
        required: false
        schema:
          type: boolean
          default: false
      - name: time_limit_ms
        in: query
        description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
        required: false
        schema:
          type: integer
          minimum: 1
      requestBody:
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
        required: true
      responses:
        '200':
          description: 'The answer. With `Accept: application/x-ndjson`: the columns of the CSV, as a JSON object on each line.'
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
            text/csv:
              schema:
                type: string
                description: The columns of the input, and then those of the result. Where the input has any, ours start with `sudokud_`.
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
          description: |-
            - `invalid_grid`: the grid has a wrong shape or value.
            - `invalid_rules`: the rules make no sense, or don't fit the grid.
            - `unsupported`: the parts of the request aren't offered together, or the puzzle may have a rule that wasn't read.
            - `time_limit_exceeded`: reading or the search gave up. A larger `time_limit_ms` may help.
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /hint:
    post:
      tags:
      - puzzles
      summary: Get a hint from where the player stands
      description: 'For a puzzle with one solution, or a `draft`: the easiest placement, after the steps that it rests on, so that a client that keeps no pencil marks still makes progress. There are no steps where there are mistakes, nor on a finished board.'
      operationId: hint
      parameters:
      - name: size
        in: query
        description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
        required: false
        schema:
          type: integer
          maximum: 25
          minimum: 2
      - name: symbols
        in: query
        description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        required: false
        schema:
          type: string
          maxLength: 25
          minLength: 4
      - name: max_steps
        in: query
        description: The most `steps` to give.
        required: false
        schema:
          type: integer
          minimum: 1
      - name: draft
        in: query
        description: Whether the puzzle may have several solutions. It then gets only steps that hold in all of them.
        required: false
        schema:
          type: boolean
          default: false
      - name: stages
        in: query
        description: 'Whether to add what a page needs to show the steps: their `stages`, and the `candidates`.'
        required: false
        schema:
          type: boolean
          default: false
      - name: lang
        in: query
        description: 'The language of the steps: `en`, `de`, `es` or `ko`. Any other gets English.'
        required: false
        schema:
          type: string
      - name: time_limit_ms
        in: query
        description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
        required: false
        schema:
          type: integer
          minimum: 1
      requestBody:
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
        required: true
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
                  area:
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
                  nudge: Look for a Hidden Single in box 2.
                  digits:
                  - 8
                  units:
                  - kind: box
                    index: 1
                  pattern:
                  - row: 0
                    col: 5
                    digit: 8
                    role: member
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
          description: |-
            - `invalid_grid`: the grid has a wrong shape or value.
            - `invalid_rules`: the rules make no sense, or don't fit the grid.
            - `unsupported`: the parts of the request aren't offered together, or the puzzle may have a rule that wasn't read.
            - `time_limit_exceeded`: reading or the search gave up. A larger `time_limit_ms` may help.
            - `conflicting_givens`: filled cells break a rule, and `conflicts` lists them.
            - `no_solution`: the givens break no rule, but are proved to have no solution.
            - `multiple_solutions`: the request needs a puzzle with one solution.
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /rate:
    post:
      tags:
      - puzzles
      summary: Rate a puzzle, and explain its solution
      description: Solves a puzzle with one solution, or a `draft`, as a person would, easiest step first.
      operationId: rate
      parameters:
      - name: size
        in: query
        description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
        required: false
        schema:
          type: integer
          maximum: 25
          minimum: 2
      - name: symbols
        in: query
        description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        required: false
        schema:
          type: string
          maxLength: 25
          minLength: 4
      - name: explain
        in: query
        description: Whether to list all the `steps`.
        required: false
        schema:
          type: boolean
          default: false
      - name: draft
        in: query
        description: Whether the puzzle may have several solutions. It then gets only the steps that hold in all of them, and is rated by those.
        required: false
        schema:
          type: boolean
          default: false
      - name: stages
        in: query
        description: 'Whether to list them with what a page needs to show them: their `stages`, and the `candidates`.'
        required: false
        schema:
          type: boolean
          default: false
      - name: lang
        in: query
        description: 'The language of the steps: `en`, `de`, `es` or `ko`. Any other gets English.'
        required: false
        schema:
          type: string
      - name: time_limit_ms
        in: query
        description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
        required: false
        schema:
          type: integer
          minimum: 1
      requestBody:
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
        required: true
      responses:
        '200':
          description: The answer.
          headers:
            Sudokud-Notes:
              schema:
                type: string
              description: 'Where the answer isn''t JSON: the codes of its notes, with commas between.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rated'
              example:
                rating: 1.2
                difficulty: easy
                hardest: hidden_single
                effort: 51
                exact: true
                techniques:
                  hidden_single: 51
            text/plain:
              schema:
                type: string
                description: 'With `explain`: the description of each step, on a line.'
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
          description: |-
            - `invalid_grid`: the grid has a wrong shape or value.
            - `invalid_rules`: the rules make no sense, or don't fit the grid.
            - `unsupported`: the parts of the request aren't offered together, or the puzzle may have a rule that wasn't read.
            - `time_limit_exceeded`: reading or the search gave up. A larger `time_limit_ms` may help.
            - `conflicting_givens`: filled cells break a rule, and `conflicts` lists them.
            - `no_solution`: the givens break no rule, but are proved to have no solution.
            - `multiple_solutions`: the request needs a puzzle with one solution.
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /grade:
    post:
      tags:
      - puzzles
      summary: Grade an answer
      description: The `answer` is a grid, or free text such as a language model writes, whose last grid of the puzzle's size counts. A bad answer gets a low score, and only a bad puzzle gets an error.
      operationId: grade
      parameters:
      - name: size
        in: query
        description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
        required: false
        schema:
          type: integer
          maximum: 25
          minimum: 2
      - name: symbols
        in: query
        description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        required: false
        schema:
          type: string
          maxLength: 25
          minLength: 4
      - name: answer
        in: query
        description: 'What to grade: a grid, or any text, whose last grid of the puzzle''s size counts. Of many puzzles, it is for those that have no `answer` in their record.'
        required: false
        schema:
          type: string
        example: Solution:534678912672195348198342567859761423426853791713924856961537284287419635345286179
      - name: time_limit_ms
        in: query
        description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
        required: false
        schema:
          type: integer
          minimum: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GradeRequest'
            example:
              grid: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
              answer: Solution:534678912672195348198342567859761423426853791713924856961537284287419635345286179
          text/plain:
            schema:
              type: string
              description: 'Any text form: lines, rows, a framed grid, CSV.'
            example: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
        required: true
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Graded'
              example:
                correct: true
                score: 1.0
                wrong: []
                answer:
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
          description: |-
            - `invalid_grid`: the grid has a wrong shape or value.
            - `invalid_rules`: the rules make no sense, or don't fit the grid.
            - `unsupported`: the parts of the request aren't offered together, or the puzzle may have a rule that wasn't read.
            - `time_limit_exceeded`: reading or the search gave up. A larger `time_limit_ms` may help.
            - `conflicting_givens`: filled cells break a rule, and `conflicts` lists them.
            - `no_solution`: the givens break no rule, but are proved to have no solution.
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /generate:
    get:
      tags:
      - puzzles
      summary: Make a puzzle that has one solution
      description: The same `seed`, `difficulty`, `size` and `symmetry` give the same grid on every machine and in every later release. With any other parameter, that holds within one release. A request that can't be met in time gets `time_limit_exceeded`, never a puzzle of another kind.
      operationId: generate
      parameters:
      - name: difficulty
        in: query
        description: How hard the puzzle is to be. The default is `medium`, unless a rating or a `technique` is given.
        required: false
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
        description: The lowest rating, in place of `difficulty`. Ratings start at 1.0, and `diabolical` ones at 5.0.
        required: false
        schema:
          type: number
          maximum: 20
          minimum: 0
      - name: max_rating
        in: query
        description: The highest rating, in place of `difficulty`.
        required: false
        schema:
          type: number
          maximum: 20
          minimum: 0
      - name: technique
        in: query
        description: One that the solution must use. Later releases may add values.
        required: false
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
          - common_peers
          - forced_by_rule
          - rule_limit
          - rule_fit
          - rule_digit
          - last_in_cage
          - cage_combination
          - cage_digit
          - split_cage
          - innie
          - outie
          - innie_outie
          - joined_sums
          - rule_clash
          - digit_classes
          - linked_rules
          - leftovers
          - w_wing
          - hidden_rectangle
          - grouped_chain
          - als_xz
          - als_xy_wing
          - als_chain
          - marked_single
          - supposition
          - cases
      - name: practice
        in: query
        description: 'With `technique`: whether to add a position at which that technique comes next.'
        required: false
        schema:
          type: boolean
          default: false
      - name: size
        in: query
        description: The largest digit, and but for a `samurai` the number of rows. `/offers` lists those of each variant.
        required: false
        schema:
          type: integer
          default: 9
          enum:
          - 4
          - 5
          - 6
          - 7
          - 8
          - 9
          - 12
          - 16
      - name: symmetry
        in: query
        description: The filled cells, cages, lines and regions are alike after a half turn (`rotational`), from left to right (`mirror`), across the main `diagonal`, or have no pattern (`none`).
        required: false
        schema:
          type: string
          default: rotational
          enum:
          - rotational
          - mirror
          - diagonal
          - none
      - name: seed
        in: query
        description: Any text, such as a date. A whole number stands for its digits. Without one, one is drawn.
        required: false
        schema:
          type: string
        example: '2031-05-01'
      - name: min_clues
        in: query
        description: The fewest clues. A beginner's puzzle is `easy` with 40.
        required: false
        schema:
          type: integer
          minimum: 0
      - name: max_clues
        in: query
        description: The most clues.
        required: false
        schema:
          type: integer
          minimum: 0
      - name: variant
        in: query
        description: The rules to make up, separated by commas, such as `killer`, `jigsaw` or `thermo,arrow`. `/offers` lists all. Later releases may add values.
        required: false
        schema:
          type: string
          pattern: ^(killer|jigsaw|diagonals|windows|anti_knight|anti_king|thermo|arrow|kropki|sandwich|xv|whisper|renban|little_killer|strict_kropki|calcudoku|futoshiki|samurai)(,(killer|jigsaw|diagonals|windows|anti_knight|anti_king|thermo|arrow|kropki|sandwich|xv|whisper|renban|little_killer|strict_kropki|calcudoku|futoshiki|samurai))*$
      - name: with_solution
        in: query
        description: '`false` leaves the `solution` out.'
        required: false
        schema:
          type: boolean
          default: true
      - name: time_limit_ms
        in: query
        description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
        required: false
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
                effort: 54
                seed: '2031-05-01'
        '304':
          description: The answer is the one that `If-None-Match` names.
        '400':
          $ref: '#/components/responses/BadRequest'
        '422':
          $ref: '#/components/responses/Unprocessable'
          description: |-
            - `unsupported`: the parts of the request aren't offered together, or the puzzle may have a rule that wasn't read.
            - `time_limit_exceeded`: reading or the search gave up. A larger `time_limit_ms` may help.
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
    post:
      tags:
      - puzzles
      summary: Make a puzzle, perhaps under rules of your own
      description: Takes the parameters of `GET /generate` in a body, and also `rules`, for which it finds the clues.
      operationId: generateWithRules
      parameters:
      - name: difficulty
        in: query
        description: How hard the puzzle is to be. The default is `medium`, unless a rating or a `technique` is given.
        required: false
        schema:
          type: string
          enum:
          - easy
          - medium
          - hard
          - diabolical
      - name: min_rating
        in: query
        description: The lowest rating, in place of `difficulty`. Ratings start at 1.0, and `diabolical` ones at 5.0.
        required: false
        schema:
          type: number
          maximum: 20
          minimum: 0
      - name: max_rating
        in: query
        description: The highest rating, in place of `difficulty`.
        required: false
        schema:
          type: number
          maximum: 20
          minimum: 0
      - name: technique
        in: query
        description: One that the solution must use. Later releases may add values.
        required: false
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
          - common_peers
          - forced_by_rule
          - rule_limit
          - rule_fit
          - rule_digit
          - last_in_cage
          - cage_combination
          - cage_digit
          - split_cage
          - innie
          - outie
          - innie_outie
          - joined_sums
          - rule_clash
          - digit_classes
          - linked_rules
          - leftovers
          - w_wing
          - hidden_rectangle
          - grouped_chain
          - als_xz
          - als_xy_wing
          - als_chain
          - marked_single
          - supposition
          - cases
      - name: practice
        in: query
        description: 'With `technique`: whether to add a position at which that technique comes next.'
        required: false
        schema:
          type: boolean
          default: false
      - name: size
        in: query
        description: The largest digit, and but for a `samurai` the number of rows. `/offers` lists those of each variant.
        required: false
        schema:
          type: integer
          default: 9
          enum:
          - 4
          - 5
          - 6
          - 7
          - 8
          - 9
          - 12
          - 16
      - name: symmetry
        in: query
        description: The filled cells, cages, lines and regions are alike after a half turn (`rotational`), from left to right (`mirror`), across the main `diagonal`, or have no pattern (`none`).
        required: false
        schema:
          type: string
          default: rotational
          enum:
          - rotational
          - mirror
          - diagonal
          - none
      - name: seed
        in: query
        description: Any text, such as a date. A whole number stands for its digits. Without one, one is drawn.
        required: false
        schema:
          type: string
      - name: min_clues
        in: query
        description: The fewest clues. A beginner's puzzle is `easy` with 40.
        required: false
        schema:
          type: integer
          minimum: 0
      - name: max_clues
        in: query
        description: The most clues.
        required: false
        schema:
          type: integer
          minimum: 0
      - name: variant
        in: query
        description: The rules to make up, separated by commas, such as `killer`, `jigsaw` or `thermo,arrow`. `/offers` lists all. Later releases may add values.
        required: false
        schema:
          type: string
          pattern: ^(killer|jigsaw|diagonals|windows|anti_knight|anti_king|thermo|arrow|kropki|sandwich|xv|whisper|renban|little_killer|strict_kropki|calcudoku|futoshiki|samurai)(,(killer|jigsaw|diagonals|windows|anti_knight|anti_king|thermo|arrow|kropki|sandwich|xv|whisper|renban|little_killer|strict_kropki|calcudoku|futoshiki|samurai))*$
      - name: with_solution
        in: query
        description: '`false` leaves the `solution` out.'
        required: false
        schema:
          type: boolean
          default: true
      - name: time_limit_ms
        in: query
        description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
        required: false
        schema:
          type: integer
          minimum: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GenerateWithRulesRequest'
            example:
              difficulty: medium
              seed: '2031-05-01'
        required: true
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
                effort: 54
                seed: '2031-05-01'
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
          description: |-
            - `invalid_rules`: the rules make no sense, or don't fit the grid.
            - `no_solution`: the givens break no rule, but are proved to have no solution.
            - `unsupported`: the parts of the request aren't offered together, or the puzzle may have a rule that wasn't read.
            - `time_limit_exceeded`: reading or the search gave up. A larger `time_limit_ms` may help.
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /offers:
    get:
      tags:
      - puzzles
      summary: List what can be generated
      description: The variants, with their sizes and levels, the techniques and the languages, for a page's menus.
      operationId: offers
      parameters:
      - name: time_limit_ms
        in: query
        description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
        required: false
        schema:
          type: integer
          minimum: 1
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Offers'
              example:
                offers:
                - size: 4
                  difficulties:
                  - easy
                  side: 4
                  draws: false
                - size: 6
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 6
                  draws: false
                - size: 8
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 8
                  draws: false
                - size: 9
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 9
                  draws: false
                - size: 12
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 12
                  draws: false
                - size: 16
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 16
                  draws: false
                - variant: killer
                  size: 4
                  difficulties:
                  - easy
                  - medium
                  side: 4
                  draws: true
                - variant: killer
                  size: 6
                  difficulties:
                  - easy
                  - medium
                  - hard
                  side: 6
                  draws: true
                - variant: killer
                  size: 8
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 8
                  draws: true
                - variant: killer
                  size: 9
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 9
                  draws: true
                - variant: killer
                  size: 12
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 12
                  draws: true
                - variant: killer
                  size: 16
                  difficulties:
                  - easy
                  - medium
                  - hard
                  side: 16
                  draws: true
                - variant: jigsaw
                  size: 4
                  difficulties:
                  - easy
                  - medium
                  side: 4
                  draws: true
                - variant: jigsaw
                  size: 6
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 6
                  draws: true
                - variant: jigsaw
                  size: 8
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 8
                  draws: true
                - variant: jigsaw
                  size: 9
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 9
                  draws: true
                - variant: jigsaw
                  size: 12
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 12
                  draws: true
                - variant: jigsaw
                  size: 16
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 16
                  draws: true
                - variant: diagonals
                  size: 4
                  difficulties:
                  - easy
                  side: 4
                  rules:
                    diagonals: true
                  draws: false
                - variant: diagonals
                  size: 6
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 6
                  rules:
                    diagonals: true
                  draws: false
                - variant: diagonals
                  size: 8
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 8
                  rules:
                    diagonals: true
                  draws: false
                - variant: diagonals
                  size: 9
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 9
                  rules:
                    diagonals: true
                  draws: false
                - variant: diagonals
                  size: 12
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 12
                  rules:
                    diagonals: true
                  draws: false
                - variant: diagonals
                  size: 16
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 16
                  rules:
                    diagonals: true
                  draws: false
                - variant: windows
                  size: 9
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 9
                  rules:
                    windows: true
                  draws: false
                - variant: anti_knight
                  size: 4
                  difficulties:
                  - easy
                  side: 4
                  rules:
                    anti_knight: true
                  draws: false
                - variant: anti_knight
                  size: 6
                  difficulties:
                  - easy
                  - medium
                  - hard
                  side: 6
                  rules:
                    anti_knight: true
                  draws: false
                - variant: anti_knight
                  size: 8
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 8
                  rules:
                    anti_knight: true
                  draws: false
                - variant: anti_knight
                  size: 9
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 9
                  rules:
                    anti_knight: true
                  draws: false
                - variant: anti_knight
                  size: 12
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 12
                  rules:
                    anti_knight: true
                  draws: false
                - variant: anti_knight
                  size: 16
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 16
                  rules:
                    anti_knight: true
                  draws: false
                - variant: anti_king
                  size: 6
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 6
                  rules:
                    anti_king: true
                  draws: false
                - variant: anti_king
                  size: 8
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 8
                  rules:
                    anti_king: true
                  draws: false
                - variant: anti_king
                  size: 9
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 9
                  rules:
                    anti_king: true
                  draws: false
                - variant: anti_king
                  size: 12
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 12
                  rules:
                    anti_king: true
                  draws: false
                - variant: anti_king
                  size: 16
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 16
                  rules:
                    anti_king: true
                  draws: false
                - variant: thermo
                  size: 4
                  difficulties:
                  - easy
                  - medium
                  side: 4
                  draws: true
                - variant: thermo
                  size: 6
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 6
                  draws: true
                - variant: thermo
                  size: 8
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 8
                  draws: true
                - variant: thermo
                  size: 9
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 9
                  draws: true
                - variant: thermo
                  size: 12
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 12
                  draws: true
                - variant: thermo
                  size: 16
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 16
                  draws: true
                - variant: arrow
                  size: 4
                  difficulties:
                  - easy
                  - medium
                  side: 4
                  draws: true
                - variant: arrow
                  size: 6
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 6
                  draws: true
                - variant: arrow
                  size: 8
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 8
                  draws: true
                - variant: arrow
                  size: 9
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 9
                  draws: true
                - variant: arrow
                  size: 12
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 12
                  draws: true
                - variant: arrow
                  size: 16
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 16
                  draws: true
                - variant: kropki
                  size: 4
                  difficulties:
                  - easy
                  - medium
                  - hard
                  side: 4
                  draws: true
                - variant: kropki
                  size: 6
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 6
                  draws: true
                - variant: kropki
                  size: 8
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 8
                  draws: true
                - variant: kropki
                  size: 9
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 9
                  draws: true
                - variant: kropki
                  size: 12
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 12
                  draws: true
                - variant: kropki
                  size: 16
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 16
                  draws: true
                - variant: sandwich
                  size: 4
                  difficulties:
                  - easy
                  - medium
                  - hard
                  side: 4
                  draws: true
                - variant: sandwich
                  size: 6
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 6
                  draws: true
                - variant: sandwich
                  size: 8
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 8
                  draws: true
                - variant: sandwich
                  size: 9
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 9
                  draws: true
                - variant: sandwich
                  size: 12
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 12
                  draws: true
                - variant: sandwich
                  size: 16
                  difficulties:
                  - easy
                  - medium
                  side: 16
                  draws: true
                - variant: xv
                  size: 4
                  difficulties:
                  - easy
                  - medium
                  - hard
                  side: 4
                  draws: true
                - variant: xv
                  size: 6
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 6
                  draws: true
                - variant: xv
                  size: 8
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 8
                  draws: true
                - variant: xv
                  size: 9
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 9
                  draws: true
                - variant: xv
                  size: 12
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 12
                  draws: true
                - variant: xv
                  size: 16
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 16
                  draws: true
                - variant: whisper
                  size: 4
                  difficulties:
                  - easy
                  side: 4
                  draws: true
                - variant: whisper
                  size: 6
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 6
                  draws: true
                - variant: whisper
                  size: 8
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 8
                  draws: true
                - variant: whisper
                  size: 9
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 9
                  draws: true
                - variant: whisper
                  size: 12
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 12
                  draws: true
                - variant: whisper
                  size: 16
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 16
                  draws: true
                - variant: renban
                  size: 4
                  difficulties:
                  - easy
                  - medium
                  - hard
                  side: 4
                  draws: true
                - variant: renban
                  size: 6
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 6
                  draws: true
                - variant: renban
                  size: 8
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 8
                  draws: true
                - variant: renban
                  size: 9
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 9
                  draws: true
                - variant: renban
                  size: 12
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 12
                  draws: true
                - variant: renban
                  size: 16
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 16
                  draws: true
                - variant: little_killer
                  size: 4
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 4
                  draws: true
                - variant: little_killer
                  size: 6
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 6
                  draws: true
                - variant: little_killer
                  size: 8
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 8
                  draws: true
                - variant: little_killer
                  size: 9
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 9
                  draws: true
                - variant: little_killer
                  size: 12
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 12
                  draws: true
                - variant: little_killer
                  size: 16
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 16
                  draws: true
                - variant: strict_kropki
                  size: 4
                  difficulties:
                  - easy
                  - medium
                  - hard
                  side: 4
                  draws: true
                - variant: strict_kropki
                  size: 6
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 6
                  draws: true
                - variant: strict_kropki
                  size: 8
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 8
                  draws: true
                - variant: strict_kropki
                  size: 9
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 9
                  draws: true
                - variant: strict_kropki
                  size: 12
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 12
                  draws: true
                - variant: strict_kropki
                  size: 16
                  difficulties:
                  - easy
                  - medium
                  - hard
                  side: 16
                  draws: true
                - variant: calcudoku
                  size: 4
                  difficulties:
                  - easy
                  - medium
                  - hard
                  side: 4
                  rules:
                    latin: true
                  draws: true
                - variant: calcudoku
                  size: 5
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 5
                  rules:
                    latin: true
                  draws: true
                - variant: calcudoku
                  size: 6
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 6
                  rules:
                    latin: true
                  draws: true
                - variant: calcudoku
                  size: 7
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 7
                  rules:
                    latin: true
                  draws: true
                - variant: calcudoku
                  size: 8
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 8
                  rules:
                    latin: true
                  draws: true
                - variant: calcudoku
                  size: 9
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 9
                  rules:
                    latin: true
                  draws: true
                - variant: futoshiki
                  size: 4
                  difficulties:
                  - easy
                  side: 4
                  rules:
                    latin: true
                  draws: true
                - variant: futoshiki
                  size: 5
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 5
                  rules:
                    latin: true
                  draws: true
                - variant: futoshiki
                  size: 6
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 6
                  rules:
                    latin: true
                  draws: true
                - variant: futoshiki
                  size: 7
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 7
                  rules:
                    latin: true
                  draws: true
                - variant: futoshiki
                  size: 8
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 8
                  rules:
                    latin: true
                  draws: true
                - variant: futoshiki
                  size: 9
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 9
                  rules:
                    latin: true
                  draws: true
                - variant: samurai
                  size: 9
                  difficulties:
                  - easy
                  - medium
                  - hard
                  - diabolical
                  side: 21
                  rules:
                    layout: samurai
                  draws: false
                techniques:
                - technique: hidden_single
                  name: Hidden Single
                - technique: direct_pointing
                  name: Direct Pointing
                - technique: direct_hidden_pair
                  name: Direct Hidden Pair
                - technique: naked_single
                  name: Naked Single
                - technique: direct_hidden_triple
                  name: Direct Hidden Triple
                - technique: pointing
                  name: Pointing
                - technique: claiming
                  name: Claiming
                - technique: naked_pair
                  name: Naked Pair
                - technique: x_wing
                  name: X-Wing
                - technique: hidden_pair
                  name: Hidden Pair
                - technique: naked_triple
                  name: Naked Triple
                - technique: swordfish
                  name: Swordfish
                - technique: hidden_triple
                  name: Hidden Triple
                - technique: skyscraper
                  name: Skyscraper
                - technique: two_string_kite
                  name: Two-String Kite
                - technique: turbot_fish
                  name: Turbot Fish
                - technique: xy_wing
                  name: XY-Wing
                - technique: grouped_strong_links
                  name: Grouped Strong Links
                - technique: xyz_wing
                  name: XYZ-Wing
                - technique: unique_rectangle
                  name: Unique Rectangle
                - technique: unique_loop
                  name: Unique Loop
                - technique: naked_quad
                  name: Naked Quad
                - technique: jellyfish
                  name: Jellyfish
                - technique: hidden_quad
                  name: Hidden Quad
                - technique: three_strong_links
                  name: Three Strong Links
                - technique: wxyz_wing
                  name: WXYZ-Wing
                - technique: bug
                  name: Bivalue Universal Grave
                - technique: four_strong_links
                  name: Four Strong Links
                - technique: vwxyz_wing
                  name: VWXYZ-Wing
                - technique: uvwxyz_wing
                  name: UVWXYZ-Wing
                - technique: y_cycle
                  name: Y-Cycle
                - technique: xy_cycle
                  name: XY-Cycle
                - technique: forcing_chain
                  name: Forcing Chain
                - technique: nishio
                  name: Nishio Forcing Chain
                - technique: cell_forcing_chain
                  name: Cell Forcing Chain
                - technique: region_forcing_chain
                  name: Region Forcing Chain
                - technique: dynamic_chain
                  name: Dynamic Forcing Chain
                - technique: w_wing
                  name: W-Wing
                - technique: hidden_rectangle
                  name: Hidden Rectangle
                - technique: grouped_chain
                  name: Grouped Chain
                - technique: als_xz
                  name: ALS-XZ
                - technique: als_xy_wing
                  name: ALS-XY-Wing
                - technique: als_chain
                  name: ALS Chain
                languages:
                - en
                - de
                - es
                - ko
        '400':
          $ref: '#/components/responses/BadRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /render:
    post:
      tags:
      - puzzles
      summary: Draw a puzzle, or put it into words
      description: A picture of the grid and its rules, with the rules in words beneath. It needs no font file or script, is legible in black and white, and has a text alternative. A solution is drawn only if asked for.
      operationId: render
      parameters:
      - name: size
        in: query
        description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
        required: false
        schema:
          type: integer
          maximum: 25
          minimum: 2
      - name: symbols
        in: query
        description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        required: false
        schema:
          type: string
          maxLength: 25
          minLength: 4
      - name: title
        in: query
        description: A heading, in place of the puzzle's own title.
        required: false
        schema:
          type: string
          maxLength: 200
          minLength: 0
      - name: author
        in: query
        description: Who set it, in place of the puzzle's own author.
        required: false
        schema:
          type: string
          maxLength: 200
          minLength: 0
      - name: show_solution
        in: query
        description: Whether to draw the solution. For several puzzles, it adds pages of solutions at the end.
        required: false
        schema:
          type: boolean
          default: false
      - name: show_candidates
        in: query
        description: Whether to draw the digits that the filled cells leave each blank.
        required: false
        schema:
          type: boolean
          default: false
      - name: black_only
        in: query
        description: Whether to use black and greys alone, for printing without colour.
        required: false
        schema:
          type: boolean
          default: false
      - name: lang
        in: query
        description: 'The language of the legend: `en`, `de`, `es` or `ko`. Any other gets English.'
        required: false
        schema:
          type: string
      - name: format
        in: query
        description: '`text` gives the puzzle in words, complete enough to solve with no picture. The default is `picture`, unless `Accept` prefers `text/plain`.'
        required: false
        schema:
          type: string
          enum:
          - picture
          - text
      - name: time_limit_ms
        in: query
        description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
        required: false
        schema:
          type: integer
          minimum: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RenderRequest'
            example:
              grid: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
              title: Monday
          text/plain:
            schema:
              type: string
              description: 'Any text form: lines, rows, a framed grid, CSV.'
            example: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
        required: true
      responses:
        '200':
          description: The answer.
          headers:
            Sudokud-Notes:
              schema:
                type: string
              description: 'Where the answer isn''t JSON: the codes of its notes, with commas between.'
          content:
            image/svg+xml:
              schema:
                type: string
                description: The picture.
            text/plain:
              schema:
                type: string
                description: 'The puzzle in words: its grid, its boxes or regions, and each rule with all its cells.'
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
          description: |-
            - `invalid_grid`: the grid has a wrong shape or value.
            - `invalid_rules`: the rules make no sense, or don't fit the grid.
            - `unsupported`: the parts of the request aren't offered together, or the puzzle may have a rule that wasn't read.
            - `time_limit_exceeded`: reading or the search gave up. A larger `time_limit_ms` may help.
            - `conflicting_givens`: filled cells break a rule, and `conflicts` lists them.
            - `no_solution`: the givens break no rule, but are proved to have no solution.
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /convert:
    post:
      tags:
      - puzzles
      summary: Write a puzzle as a link
      description: A link for SudokuPad, f-puzzles or the playground, with the title, the author and the rules in words. A rule that the program lacks is drawn and worded, and gets a note `rules_ignored`.
      operationId: convert
      parameters:
      - name: size
        in: query
        description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
        required: false
        schema:
          type: integer
          maximum: 25
          minimum: 2
      - name: symbols
        in: query
        description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        required: false
        schema:
          type: string
          maxLength: 25
          minLength: 4
      - name: to
        in: query
        description: The program that the link is for. It must be given.
        required: false
        schema:
          type: string
          enum:
          - sudokupad
          - f-puzzles
          - playground
        example: playground
      - name: title
        in: query
        description: What the puzzle is called, in place of its own title.
        required: false
        schema:
          type: string
          maxLength: 200
          minLength: 0
      - name: author
        in: query
        description: Who set it, in place of its own author.
        required: false
        schema:
          type: string
          maxLength: 200
          minLength: 0
      - name: with_solution
        in: query
        description: Whether the link carries the one solution, so that SudokuPad can check a player.
        required: false
        schema:
          type: boolean
          default: false
      - name: lang
        in: query
        description: 'The language of the rules in words: `en`, `de`, `es` or `ko`. Any other gets English.'
        required: false
        schema:
          type: string
      - name: time_limit_ms
        in: query
        description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
        required: false
        schema:
          type: integer
          minimum: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConvertRequest'
            example:
              grid: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
              to: playground
              title: Monday
          text/plain:
            schema:
              type: string
              description: 'Any text form: lines, rows, a framed grid, CSV.'
            example: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
        required: true
      responses:
        '200':
          description: The answer.
          headers:
            Sudokud-Notes:
              schema:
                type: string
              description: 'Where the answer isn''t JSON: the codes of its notes, with commas between.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Converted'
              example:
                link: /#grid=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79&title=Monday&size=9
            text/plain:
              schema:
                type: string
                description: The link alone.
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
          description: |-
            - `invalid_grid`: the grid has a wrong shape or value.
            - `invalid_rules`: the rules make no sense, or don't fit the grid.
            - `unsupported`: the parts of the request aren't offered together, or the puzzle may have a rule that wasn't read.
            - `time_limit_exceeded`: reading or the search gave up. A larger `time_limit_ms` may help.
            - `conflicting_givens`: filled cells break a rule, and `conflicts` lists them.
            - `no_solution`: the givens break no rule, but are proved to have no solution.
            - `multiple_solutions`: the request needs a puzzle with one solution.
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /batch/rate:
    post:
      tags:
      - puzzles
      summary: Rate many puzzles
      description: As `/batch/solve`, with the rating of each puzzle that has one solution.
      operationId: batchRate
      parameters:
      - name: size
        in: query
        description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
        required: false
        schema:
          type: integer
          maximum: 25
          minimum: 2
      - name: symbols
        in: query
        description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        required: false
        schema:
          type: string
          maxLength: 25
          minLength: 4
      - name: explain
        in: query
        description: Whether to list all the `steps`.
        required: false
        schema:
          type: boolean
          default: false
      - name: draft
        in: query
        description: Whether the puzzle may have several solutions. It then gets only the steps that hold in all of them, and is rated by those.
        required: false
        schema:
          type: boolean
          default: false
      - name: lang
        in: query
        description: 'The language of the steps: `en`, `de`, `es` or `ko`. Any other gets English.'
        required: false
        schema:
          type: string
      - name: time_limit_ms
        in: query
        description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
        required: false
        schema:
          type: integer
          minimum: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRateRequest'
            example:
              grids:
              - 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
          text/plain:
            schema:
              type: string
              description: 'Any text form: lines, rows, a framed grid, CSV.'
            example: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
        required: true
      responses:
        '200':
          description: 'The answer. With `Accept: application/x-ndjson`: the columns of the CSV, as a JSON object on each line.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchRatings'
              example:
                results:
                - status: unique
                  rating: 1.2
                  difficulty: easy
                  hardest: hidden_single
                  exact: true
                  effort: 51
            text/plain:
              schema:
                type: string
                description: 'A line for each puzzle: the puzzle, its rating, its difficulty and its hardest technique. With `explain`, a line for each step, and a blank line between puzzles.'
            text/csv:
              schema:
                type: string
                description: The columns of the input, and then those of the result. Where the input has any, ours start with `sudokud_`.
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
          description: |-
            - `invalid_grid`: the grid has a wrong shape or value.
            - `invalid_rules`: the rules make no sense, or don't fit the grid.
            - `unsupported`: the parts of the request aren't offered together, or the puzzle may have a rule that wasn't read.
            - `time_limit_exceeded`: reading or the search gave up. A larger `time_limit_ms` may help.
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /batch/grade:
    post:
      tags:
      - puzzles
      summary: Grade many answers
      description: What `/grade` gives for each record, which has a puzzle and an `answer`. The body may also be JSON Lines or CSV.
      operationId: batchGrade
      parameters:
      - name: size
        in: query
        description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
        required: false
        schema:
          type: integer
          maximum: 25
          minimum: 2
      - name: symbols
        in: query
        description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        required: false
        schema:
          type: string
          maxLength: 25
          minLength: 4
      - name: answer
        in: query
        description: 'What to grade: a grid, or any text, whose last grid of the puzzle''s size counts. Of many puzzles, it is for those that have no `answer` in their record.'
        required: false
        schema:
          type: string
      - name: time_limit_ms
        in: query
        description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
        required: false
        schema:
          type: integer
          minimum: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchGradeRequest'
            example:
              grids:
              - grid: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
                answer: Solution:534678912672195348198342567859761423426853791713924856961537284287419635345286179
          text/plain:
            schema:
              type: string
              description: 'Any text form: lines, rows, a framed grid, CSV.'
            example: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
        required: true
      responses:
        '200':
          description: 'The answer. With `Accept: application/x-ndjson`: the columns of the CSV, as a JSON object on each line.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchGrades'
              example:
                results:
                - correct: true
                  score: 1.0
                  wrong: []
                  answer:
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
            text/plain:
              schema:
                type: string
                description: 'A line for each answer: its score, and `correct`, `incorrect` or `no_grid`.'
            text/csv:
              schema:
                type: string
                description: The columns of the input, and then those of the result. Where the input has any, ours start with `sudokud_`.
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
          description: |-
            - `invalid_grid`: the grid has a wrong shape or value.
            - `invalid_rules`: the rules make no sense, or don't fit the grid.
            - `unsupported`: the parts of the request aren't offered together, or the puzzle may have a rule that wasn't read.
            - `time_limit_exceeded`: reading or the search gave up. A larger `time_limit_ms` may help.
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /batch/generate:
    get:
      tags:
      - puzzles
      summary: Make many puzzles
      description: What `/generate` gives for each seed of a series, for a `count` of up to 10,000. The time limit covers the whole request, and puzzles that it doesn't reach are `unknown`.
      operationId: batchGenerate
      parameters:
      - name: difficulty
        in: query
        description: How hard the puzzle is to be. The default is `medium`, unless a rating or a `technique` is given.
        required: false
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
        description: The lowest rating, in place of `difficulty`. Ratings start at 1.0, and `diabolical` ones at 5.0.
        required: false
        schema:
          type: number
          maximum: 20
          minimum: 0
      - name: max_rating
        in: query
        description: The highest rating, in place of `difficulty`.
        required: false
        schema:
          type: number
          maximum: 20
          minimum: 0
      - name: technique
        in: query
        description: One that the solution must use. Later releases may add values.
        required: false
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
          - common_peers
          - forced_by_rule
          - rule_limit
          - rule_fit
          - rule_digit
          - last_in_cage
          - cage_combination
          - cage_digit
          - split_cage
          - innie
          - outie
          - innie_outie
          - joined_sums
          - rule_clash
          - digit_classes
          - linked_rules
          - leftovers
          - w_wing
          - hidden_rectangle
          - grouped_chain
          - als_xz
          - als_xy_wing
          - als_chain
          - marked_single
          - supposition
          - cases
      - name: practice
        in: query
        description: 'With `technique`: whether to add a position at which that technique comes next.'
        required: false
        schema:
          type: boolean
          default: false
      - name: size
        in: query
        description: The largest digit, and but for a `samurai` the number of rows. `/offers` lists those of each variant.
        required: false
        schema:
          type: integer
          default: 9
          enum:
          - 4
          - 5
          - 6
          - 7
          - 8
          - 9
          - 12
          - 16
      - name: symmetry
        in: query
        description: The filled cells, cages, lines and regions are alike after a half turn (`rotational`), from left to right (`mirror`), across the main `diagonal`, or have no pattern (`none`).
        required: false
        schema:
          type: string
          default: rotational
          enum:
          - rotational
          - mirror
          - diagonal
          - none
      - name: seed
        in: query
        description: Any text, such as a date. A whole number stands for its digits. Without one, one is drawn.
        required: false
        schema:
          type: string
        example: '2031-05-01'
      - name: min_clues
        in: query
        description: The fewest clues. A beginner's puzzle is `easy` with 40.
        required: false
        schema:
          type: integer
          minimum: 0
      - name: max_clues
        in: query
        description: The most clues.
        required: false
        schema:
          type: integer
          minimum: 0
      - name: variant
        in: query
        description: The rules to make up, separated by commas, such as `killer`, `jigsaw` or `thermo,arrow`. `/offers` lists all. Later releases may add values.
        required: false
        schema:
          type: string
          pattern: ^(killer|jigsaw|diagonals|windows|anti_knight|anti_king|thermo|arrow|kropki|sandwich|xv|whisper|renban|little_killer|strict_kropki|calcudoku|futoshiki|samurai)(,(killer|jigsaw|diagonals|windows|anti_knight|anti_king|thermo|arrow|kropki|sandwich|xv|whisper|renban|little_killer|strict_kropki|calcudoku|futoshiki|samurai))*$
      - name: with_solution
        in: query
        description: '`false` leaves the `solution` out.'
        required: false
        schema:
          type: boolean
          default: true
      - name: count
        in: query
        description: 'How many puzzles: those of the seeds SEED, SEED-2, SEED-3 and so on.'
        required: false
        schema:
          type: integer
          default: 1
          minimum: 0
      - name: distinct
        in: query
        description: Whether to pass over a seed that repeats an earlier puzzle, and go on to the next.
        required: false
        schema:
          type: boolean
          default: false
      - name: time_limit_ms
        in: query
        description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
        required: false
        schema:
          type: integer
          minimum: 1
      responses:
        '200':
          description: 'The answer. With `Accept: application/x-ndjson`: the columns of the CSV, as a JSON object on each line.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchPuzzles'
              example:
                results:
                - grid:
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
                  effort: 54
                  seed: '2031-05-01'
            text/plain:
              schema:
                type: string
                description: A line for each puzzle. Not for variants, whose rules it would lose.
            text/csv:
              schema:
                type: string
                description: A row for each puzzle.
        '400':
          $ref: '#/components/responses/BadRequest'
        '422':
          $ref: '#/components/responses/Unprocessable'
          description: |-
            - `unsupported`: the parts of the request aren't offered together, or the puzzle may have a rule that wasn't read.
            - `time_limit_exceeded`: reading or the search gave up. A larger `time_limit_ms` may help.
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /batch/canonical:
    post:
      tags:
      - puzzles
      summary: Find the same puzzle in disguise
      description: For each classic 9×9 puzzle, the smallest string that it can be written as, over all names of its digits and all rearrangements that keep the boxes. Blanks are dots, and sort first.
      operationId: batchCanonical
      parameters:
      - name: size
        in: query
        description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
        required: false
        schema:
          type: integer
          maximum: 25
          minimum: 2
      - name: symbols
        in: query
        description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        required: false
        schema:
          type: string
          maxLength: 25
          minLength: 4
      - name: distinct
        in: query
        description: Whether to give only the first of the puzzles that have the same form.
        required: false
        schema:
          type: boolean
          default: false
      - name: time_limit_ms
        in: query
        description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
        required: false
        schema:
          type: integer
          minimum: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchCanonicalRequest'
            example:
              grids:
              - 5...............................................................................7
          text/plain:
            schema:
              type: string
              description: 'Any text form: lines, rows, a framed grid, CSV.'
            example: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
        required: true
      responses:
        '200':
          description: 'The answer. With `Accept: application/x-ndjson`: the columns of the CSV, as a JSON object on each line.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchForms'
              example:
                results:
                - canonical: '.....................................................1.......................2...'
            text/plain:
              schema:
                type: string
                description: 'A line for each puzzle: its form.'
            text/csv:
              schema:
                type: string
                description: The columns of the input, and then those of the result. Where the input has any, ours start with `sudokud_`.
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
          description: |-
            - `invalid_grid`: the grid has a wrong shape or value.
            - `invalid_rules`: the rules make no sense, or don't fit the grid.
            - `unsupported`: the parts of the request aren't offered together, or the puzzle may have a rule that wasn't read.
            - `time_limit_exceeded`: reading or the search gave up. A larger `time_limit_ms` may help.
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /batch/render:
    post:
      tags:
      - puzzles
      summary: Make pages of puzzles to print
      description: One self-contained file of pages, with four puzzles to a page by default. A record's `title`, `author` and `difficulty` label its puzzle, and rules that all puzzles of a page share are stated once on it. A book that can't be finished in time is an error.
      operationId: batchRender
      parameters:
      - name: size
        in: query
        description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
        required: false
        schema:
          type: integer
          maximum: 25
          minimum: 2
      - name: symbols
        in: query
        description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        required: false
        schema:
          type: string
          maxLength: 25
          minLength: 4
      - name: title
        in: query
        description: A heading, in place of the puzzle's own title.
        required: false
        schema:
          type: string
          maxLength: 200
          minLength: 0
      - name: author
        in: query
        description: Who set it, in place of the puzzle's own author.
        required: false
        schema:
          type: string
          maxLength: 200
          minLength: 0
      - name: show_solution
        in: query
        description: Whether to draw the solution. For several puzzles, it adds pages of solutions at the end.
        required: false
        schema:
          type: boolean
          default: false
      - name: show_candidates
        in: query
        description: Whether to draw the digits that the filled cells leave each blank.
        required: false
        schema:
          type: boolean
          default: false
      - name: black_only
        in: query
        description: Whether to use black and greys alone, for printing without colour.
        required: false
        schema:
          type: boolean
          default: false
      - name: per_page
        in: query
        description: For several puzzles, how many go on a page. There are fewer where digits or cage sums would be too small.
        required: false
        schema:
          type: integer
          enum:
          - 1
          - 2
          - 4
          - 6
      - name: solutions_per_page
        in: query
        description: The same for their solutions, which are then shown. The default is `per_page`.
        required: false
        schema:
          type: integer
          maximum: 12
          minimum: 1
      - name: paper
        in: query
        description: The size of the pages. Without one, they fit both A4 and Letter.
        required: false
        schema:
          type: string
          enum:
          - a4
          - letter
          - a5
          - 6x9
      - name: page_numbers
        in: query
        description: Whether to number the pages, and refer each puzzle to that of its solution.
        required: false
        schema:
          type: boolean
          default: false
      - name: lang
        in: query
        description: 'The language of the legend: `en`, `de`, `es` or `ko`. Any other gets English.'
        required: false
        schema:
          type: string
      - name: format
        in: query
        description: '`text` gives the puzzle in words, complete enough to solve with no picture. The default is `picture`, unless `Accept` prefers `text/plain`.'
        required: false
        schema:
          type: string
          enum:
          - picture
          - text
      - name: time_limit_ms
        in: query
        description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
        required: false
        schema:
          type: integer
          minimum: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRenderRequest'
            example:
              grids:
              - 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
              - 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
              per_page: 2
          text/plain:
            schema:
              type: string
              description: 'Any text form: lines, rows, a framed grid, CSV.'
            example: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
        required: true
      responses:
        '200':
          description: The answer.
          content:
            text/html:
              schema:
                type: string
                description: The page.
            text/plain:
              schema:
                type: string
                description: Each puzzle in words, with a blank line between puzzles.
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
          description: |-
            - `invalid_grid`: the grid has a wrong shape or value.
            - `invalid_rules`: the rules make no sense, or don't fit the grid.
            - `unsupported`: the parts of the request aren't offered together, or the puzzle may have a rule that wasn't read.
            - `time_limit_exceeded`: reading or the search gave up. A larger `time_limit_ms` may help.
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /batch/convert:
    post:
      tags:
      - puzzles
      summary: Write many puzzles as links
      description: What `/convert` gives for each puzzle. A record's `title` and `author` go into its link.
      operationId: batchConvert
      parameters:
      - name: size
        in: query
        description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
        required: false
        schema:
          type: integer
          maximum: 25
          minimum: 2
      - name: symbols
        in: query
        description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        required: false
        schema:
          type: string
          maxLength: 25
          minLength: 4
      - name: to
        in: query
        description: The program that the link is for. It must be given.
        required: false
        schema:
          type: string
          enum:
          - sudokupad
          - f-puzzles
          - playground
        example: playground
      - name: title
        in: query
        description: What the puzzle is called, in place of its own title.
        required: false
        schema:
          type: string
          maxLength: 200
          minLength: 0
      - name: author
        in: query
        description: Who set it, in place of its own author.
        required: false
        schema:
          type: string
          maxLength: 200
          minLength: 0
      - name: with_solution
        in: query
        description: Whether the link carries the one solution, so that SudokuPad can check a player.
        required: false
        schema:
          type: boolean
          default: false
      - name: lang
        in: query
        description: 'The language of the rules in words: `en`, `de`, `es` or `ko`. Any other gets English.'
        required: false
        schema:
          type: string
      - name: time_limit_ms
        in: query
        description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
        required: false
        schema:
          type: integer
          minimum: 1
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchConvertRequest'
            example:
              grids:
              - 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
              to: playground
          text/plain:
            schema:
              type: string
              description: 'Any text form: lines, rows, a framed grid, CSV.'
            example: 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
        required: true
      responses:
        '200':
          description: 'The answer. With `Accept: application/x-ndjson`: the columns of the CSV, as a JSON object on each line.'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchLinks'
              example:
                results:
                - link: /#grid=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79&size=9
            text/plain:
              schema:
                type: string
                description: 'A line for each puzzle: its link.'
            text/csv:
              schema:
                type: string
                description: The columns of the input, and then those of the result. Where the input has any, ours start with `sudokud_`.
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
          description: |-
            - `invalid_grid`: the grid has a wrong shape or value.
            - `invalid_rules`: the rules make no sense, or don't fit the grid.
            - `unsupported`: the parts of the request aren't offered together, or the puzzle may have a rule that wasn't read.
            - `time_limit_exceeded`: reading or the search gave up. A larger `time_limit_ms` may help.
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /healthz:
    get:
      tags:
      - operating
      summary: Liveness
      operationId: health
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
      summary: Readiness, which only a stop signal fails
      operationId: ready
      responses:
        '200':
          description: The replica takes requests.
          content:
            text/plain:
              schema:
                type: string
        '503':
          $ref: '#/components/responses/Overloaded'
  /health:
    get:
      tags:
      - operating
      summary: The same as /healthz
      operationId: healthAlias
      responses:
        '200':
          description: The process is serving.
          content:
            text/plain:
              schema:
                type: string
        '503':
          $ref: '#/components/responses/Overloaded'
  /ready:
    get:
      tags:
      - operating
      summary: The same as /readyz
      operationId: readyAlias
      responses:
        '200':
          description: The replica takes requests.
          content:
            text/plain:
              schema:
                type: string
        '503':
          $ref: '#/components/responses/Overloaded'
  /version:
    get:
      tags:
      - operating
      summary: Which release this is
      operationId: version
      responses:
        '200':
          description: An object whose `version` is that of the release.
          content:
            application/json:
              schema:
                type: object
        '503':
          $ref: '#/components/responses/Overloaded'
  /metrics:
    get:
      tags:
      - operating
      summary: Metrics for Prometheus
      operationId: metrics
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
      summary: This document, as JSON
      operationId: specAsJson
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
      summary: This document, as YAML
      operationId: specAsYaml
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
    AnsweredPuzzle:
      type: object
      description: A puzzle with an answer to it.
      properties:
        grid:
          $ref: '#/components/schemas/GridInput'
          description: The puzzle.
        answer:
          $ref: '#/components/schemas/GridInput'
          description: 'What to grade: a grid, or any text, whose last grid of the puzzle''s size counts.'
        rules:
          $ref: '#/components/schemas/Rules'
          description: Its own rules, on top of those of the request.
    BatchCanonicalRequest:
      type: object
      description: The body of `POST /batch/canonical`, as JSON.
      required:
      - grids
      properties:
        grids:
          type: array
          items:
            $ref: '#/components/schemas/GridInput'
          description: The puzzles.
        size:
          type: integer
          description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
          maximum: 25
          minimum: 2
        symbols:
          type: string
          description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
          maxLength: 25
          minLength: 4
        distinct:
          type: boolean
          description: Whether to give only the first of the puzzles that have the same form. The default is `false`.
        time_limit_ms:
          type: integer
          description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
          minimum: 1
      additionalProperties: false
    BatchConvertRequest:
      type: object
      description: The body of `POST /batch/convert`, as JSON.
      required:
      - grids
      properties:
        grids:
          type: array
          items:
            $ref: '#/components/schemas/GridInput'
          description: The puzzles.
        size:
          type: integer
          description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
          maximum: 25
          minimum: 2
        symbols:
          type: string
          description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
          maxLength: 25
          minLength: 4
        to:
          type: string
          description: The program that the link is for. It must be given.
          enum:
          - sudokupad
          - f-puzzles
          - playground
        rules:
          $ref: '#/components/schemas/Rules'
          description: Rules beyond rows, columns and the usual boxes, in any combination.
        title:
          type: string
          description: What the puzzle is called, in place of its own title.
          maxLength: 200
          minLength: 0
        author:
          type: string
          description: Who set it, in place of its own author.
          maxLength: 200
          minLength: 0
        with_solution:
          type: boolean
          description: Whether the link carries the one solution, so that SudokuPad can check a player. The default is `false`.
        lang:
          type: string
          description: 'The language of the rules in words: `en`, `de`, `es` or `ko`. Any other gets English.'
        time_limit_ms:
          type: integer
          description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
          minimum: 1
      additionalProperties: false
    BatchForm:
      type: object
      description: The result for one puzzle of a batch.
      properties:
        canonical:
          type: string
          description: 81 characters, the same for all disguises of the puzzle.
        status:
          $ref: '#/components/schemas/BatchStatus'
          description: What became of the puzzle. Where nothing is solved, only one without a result has it.
        line:
          type: integer
          description: Where an `invalid` puzzle stands in a body of text, counted from 1.
          minimum: 1
        detail:
          type: string
          description: Why there is no result.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Note'
          description: What was assumed or left aside in reading it.
    BatchForms:
      type: object
      description: The answer to a batch.
      required:
      - results
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BatchForm'
          description: One for each puzzle, in order.
    BatchGrade:
      type: object
      description: The result for one puzzle of a batch.
      properties:
        correct:
          type: boolean
          description: The answer is full, and keeps the givens and every rule.
        score:
          type: number
          format: double
          description: From 0 to 1, as `/grade` gives it.
        wrong:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: The cells whose digits are in no solution.
        answer:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
          description: The grid as it was read, or `null` if the answer has none of the puzzle's size.
        status:
          $ref: '#/components/schemas/BatchStatus'
          description: What became of the puzzle. Where nothing is solved, only one without a result has it.
        line:
          type: integer
          description: Where an `invalid` puzzle stands in a body of text, counted from 1.
          minimum: 1
        detail:
          type: string
          description: Why there is no result.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Note'
          description: What was assumed or left aside in reading it.
    BatchGradeRequest:
      type: object
      description: The body of `POST /batch/grade`, as JSON.
      required:
      - grids
      properties:
        grids:
          type: array
          items:
            $ref: '#/components/schemas/AnsweredPuzzle'
          description: The puzzles.
        size:
          type: integer
          description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
          maximum: 25
          minimum: 2
        symbols:
          type: string
          description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
          maxLength: 25
          minLength: 4
        rules:
          $ref: '#/components/schemas/Rules'
          description: Rules beyond rows, columns and the usual boxes, in any combination.
        answer:
          $ref: '#/components/schemas/GridInput'
          description: 'What to grade: a grid, or any text, whose last grid of the puzzle''s size counts. Of many puzzles, it is for those that have no `answer` in their record.'
        time_limit_ms:
          type: integer
          description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
          minimum: 1
      additionalProperties: false
    BatchGrades:
      type: object
      description: The answer to a batch.
      required:
      - results
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BatchGrade'
          description: One for each puzzle, in order.
    BatchLink:
      type: object
      description: The result for one puzzle of a batch.
      properties:
        link:
          type: string
          description: It holds the whole puzzle.
        status:
          $ref: '#/components/schemas/BatchStatus'
          description: What became of the puzzle. Where nothing is solved, only one without a result has it.
        line:
          type: integer
          description: Where an `invalid` puzzle stands in a body of text, counted from 1.
          minimum: 1
        detail:
          type: string
          description: Why there is no result.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Note'
          description: What was assumed or left aside in reading it.
    BatchLinks:
      type: object
      description: The answer to a batch.
      required:
      - results
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BatchLink'
          description: One for each puzzle, in order.
    BatchPuzzle:
      type: object
      description: The result for one puzzle of a batch.
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
          description: The puzzle, with 0 for a blank.
        solution:
          $ref: '#/components/schemas/Grid'
          description: Its one solution.
        filled:
          type: integer
          description: How many clues it has.
          minimum: 0
        difficulty:
          $ref: '#/components/schemas/Difficulty'
          description: The one that was asked for, or else that of the rating.
        rating:
          $ref: '#/components/schemas/Rating'
          description: That of the hardest step needed.
        seed:
          type: string
          description: The one that gives this puzzle on `/generate`.
        rules:
          $ref: '#/components/schemas/RulesAsRead'
          description: All its rules, if it has any.
        practice:
          $ref: '#/components/schemas/Practice'
          description: With `practice`.
        status:
          $ref: '#/components/schemas/BatchStatus'
          description: What became of the puzzle. Where nothing is solved, only one without a result has it.
        line:
          type: integer
          description: Where an `invalid` puzzle stands in a body of text, counted from 1.
          minimum: 1
        detail:
          type: string
          description: Why there is no result.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Note'
          description: What was assumed or left aside in reading it.
    BatchPuzzles:
      type: object
      description: The answer to a batch.
      required:
      - results
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BatchPuzzle'
          description: One for each puzzle, in order.
    BatchRateRequest:
      type: object
      description: The body of `POST /batch/rate`, as JSON.
      required:
      - grids
      properties:
        grids:
          type: array
          items:
            $ref: '#/components/schemas/GridInput'
          description: The puzzles.
        size:
          type: integer
          description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
          maximum: 25
          minimum: 2
        symbols:
          type: string
          description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
          maxLength: 25
          minLength: 4
        rules:
          $ref: '#/components/schemas/Rules'
          description: Rules beyond rows, columns and the usual boxes, in any combination.
        explain:
          type: boolean
          description: Whether to list all the `steps`. The default is `false`.
        draft:
          type: boolean
          description: Whether the puzzle may have several solutions. It then gets only the steps that hold in all of them, and is rated by those. The default is `false`.
        lang:
          type: string
          description: 'The language of the steps: `en`, `de`, `es` or `ko`. Any other gets English.'
        time_limit_ms:
          type: integer
          description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
          minimum: 1
      additionalProperties: false
    BatchRating:
      type: object
      description: The result for one puzzle of a batch.
      properties:
        rating:
          $ref: '#/components/schemas/Rating'
          description: That of the hardest step needed.
        difficulty:
          $ref: '#/components/schemas/Difficulty'
          description: The band that the rating lies in.
        hardest:
          $ref: '#/components/schemas/Technique'
          description: The technique of that step.
        exact:
          type: boolean
          description: False if a `trial` step was needed.
        effort:
          type: integer
          description: How much work the steps are together.
          minimum: 0
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
          description: With `explain`.
        stalled:
          $ref: '#/components/schemas/Stalled'
          description: 'With `draft`, for a puzzle with several solutions: where the steps end.'
        status:
          $ref: '#/components/schemas/BatchStatus'
          description: What became of the puzzle. Where nothing is solved, only one without a result has it.
        line:
          type: integer
          description: Where an `invalid` puzzle stands in a body of text, counted from 1.
          minimum: 1
        detail:
          type: string
          description: Why there is no result.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Note'
          description: What was assumed or left aside in reading it.
    BatchRatings:
      type: object
      description: The answer to a batch.
      required:
      - results
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BatchRating'
          description: One for each puzzle, in order.
    BatchRenderRequest:
      type: object
      description: The body of `POST /batch/render`, as JSON.
      required:
      - grids
      properties:
        grids:
          type: array
          items:
            $ref: '#/components/schemas/GridInput'
          description: The puzzles.
        size:
          type: integer
          description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
          maximum: 25
          minimum: 2
        symbols:
          type: string
          description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
          maxLength: 25
          minLength: 4
        rules:
          $ref: '#/components/schemas/Rules'
          description: Rules beyond rows, columns and the usual boxes, in any combination.
        givens:
          $ref: '#/components/schemas/GridInput'
          description: The original puzzle. The other digits of the grid are then drawn as entries.
        title:
          type: string
          description: A heading, in place of the puzzle's own title.
          maxLength: 200
          minLength: 0
        author:
          type: string
          description: Who set it, in place of the puzzle's own author.
          maxLength: 200
          minLength: 0
        show_solution:
          type: boolean
          description: Whether to draw the solution. For several puzzles, it adds pages of solutions at the end. The default is `false`.
        show_candidates:
          type: boolean
          description: Whether to draw the digits that the filled cells leave each blank. The default is `false`.
        black_only:
          type: boolean
          description: Whether to use black and greys alone, for printing without colour. The default is `false`.
        per_page:
          type: integer
          description: For several puzzles, how many go on a page. There are fewer where digits or cage sums would be too small.
          enum:
          - 1
          - 2
          - 4
          - 6
        solutions_per_page:
          type: integer
          description: The same for their solutions, which are then shown. The default is `per_page`.
          maximum: 12
          minimum: 1
        paper:
          type: string
          description: The size of the pages. Without one, they fit both A4 and Letter.
          enum:
          - a4
          - letter
          - a5
          - 6x9
        page_numbers:
          type: boolean
          description: Whether to number the pages, and refer each puzzle to that of its solution. The default is `false`.
        lang:
          type: string
          description: 'The language of the legend: `en`, `de`, `es` or `ko`. Any other gets English.'
        format:
          type: string
          description: '`text` gives the puzzle in words, complete enough to solve with no picture. The default is `picture`, unless `Accept` prefers `text/plain`.'
          enum:
          - picture
          - text
        time_limit_ms:
          type: integer
          description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
          minimum: 1
      additionalProperties: false
    BatchResult:
      type: object
      description: The result for one puzzle of a batch.
      required:
      - status
      properties:
        status:
          $ref: '#/components/schemas/BatchStatus'
          description: What became of the puzzle.
        solution:
          type: string
          description: The one-line form of what `/solve` gives. `/batch/validate` leaves it out.
        solution_matches:
          type: boolean
          description: 'Where the input has a solution column: whether that is a solution of the puzzle.'
        line:
          type: integer
          description: Where an `invalid` puzzle stands in a body of text, counted from 1.
          minimum: 0
        detail:
          type: string
          description: Why an `invalid` puzzle couldn't be read or is unsupported, or that an `unknown` one lacked memory.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Note'
          description: What was assumed or left aside in reading it.
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/Mistake'
          description: 'Where a record has `givens` beside its grid: what the player did that is in no solution of theirs.'
        redundant:
          $ref: '#/components/schemas/ClueSet'
          description: With `redundant`, as `/validate` gives it.
        clash:
          $ref: '#/components/schemas/ClueSet'
          description: With `diagnose`, as `/validate` gives it.
        repairs:
          type: array
          items:
            $ref: '#/components/schemas/Candidate'
          description: The same.
        rule_repairs:
          type: array
          items:
            $ref: '#/components/schemas/RuleRepair'
          description: The same.
        ambiguous_cells:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: The same.
        solution_count:
          type: integer
          format: int64
          description: With `max_solutions`, `solutions`, `counts` or `suggest`, as `/validate` gives it.
          minimum: 0
        count_is_exact:
          type: boolean
          description: The same.
        solutions:
          type: array
          items:
            $ref: '#/components/schemas/Grid'
          description: With `solutions`, as `/validate` gives it.
        counts:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                format: int64
                minimum: 0
          description: With `counts`, as `/validate` gives it.
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/Suggestion'
          description: With `suggest`, as `/validate` gives it.
        suggestions_are_best:
          type: boolean
          description: The same.
    BatchResults:
      type: object
      description: The answer to a batch.
      required:
      - results
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BatchResult'
          description: One for each puzzle, in order.
    BatchSolveRequest:
      type: object
      description: The body of `POST /batch/solve`, as JSON.
      required:
      - grids
      properties:
        grids:
          type: array
          items:
            $ref: '#/components/schemas/GridInput'
          description: The puzzles.
        size:
          type: integer
          description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
          maximum: 25
          minimum: 2
        symbols:
          type: string
          description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
          maxLength: 25
          minLength: 4
        rules:
          $ref: '#/components/schemas/Rules'
          description: Rules beyond rows, columns and the usual boxes, in any combination.
        time_limit_ms:
          type: integer
          description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
          minimum: 1
      additionalProperties: false
    BatchStatus:
      type: string
      description: |-
        What became of one puzzle of a batch.

        - `unique`: it has exactly one solution.
        - `multiple`: it has several.
        - `unsolvable`: it breaks no rule, but has no solution.
        - `conflict`: its filled cells break a rule.
        - `unknown`: time or memory ran out first.
        - `invalid`: it couldn't be read or is unsupported, and `detail` says why.
      enum:
      - unique
      - multiple
      - unsolvable
      - conflict
      - unknown
      - invalid
    BatchValidateRequest:
      type: object
      description: The body of `POST /batch/validate`, as JSON.
      required:
      - grids
      properties:
        grids:
          type: array
          items:
            $ref: '#/components/schemas/GridInput'
          description: The puzzles.
        size:
          type: integer
          description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
          maximum: 25
          minimum: 2
        symbols:
          type: string
          description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
          maxLength: 25
          minLength: 4
        rules:
          $ref: '#/components/schemas/Rules'
          description: Rules beyond rows, columns and the usual boxes, in any combination.
        max_solutions:
          type: integer
          description: Where the count of solutions stops, unless more `solutions` are asked for. The default is `2`.
          maximum: 1000000
          minimum: 2
        solutions:
          type: integer
          description: How many different `solutions` to list.
          maximum: 1000
          minimum: 1
        counts:
          type: boolean
          description: Whether to give the `counts` of each digit in each cell. They need a `max_solutions` above the number of solutions. The default is `false`.
        suggest:
          oneOf:
          - type: array
            items:
              type: string
              enum:
              - given
              - killer
              - thermo
              - arrow
              - kropki
              - sandwich
              - xv
              - whisper
              - renban
              - little_killer
              - strict_kropki
              - calcudoku
              - futoshiki
          - type: string
            pattern: ^(given|killer|thermo|arrow|kropki|sandwich|xv|whisper|renban|little_killer|strict_kropki|calcudoku|futoshiki)(,(given|killer|thermo|arrow|kropki|sandwich|xv|whisper|renban|little_killer|strict_kropki|calcudoku|futoshiki))*$
          description: 'The kinds of clues to give `suggestions` of: `given`, and variants that draw clues. They have commas between them, or in JSON may be a list.'
          allOf:
          - {}
        diagnose:
          type: boolean
          description: Whether to give the `clash`, `repairs` and `rule_repairs` of a grid with no solution, and the `ambiguous_cells` of one with several. The default is `false`.
        redundant:
          type: boolean
          description: Whether to list the `redundant` clues of a grid with one solution. The default is `false`.
        time_limit_ms:
          type: integer
          description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
          minimum: 1
      additionalProperties: false
    BoxShape:
      type: object
      description: The height and width of a box, in cells.
      required:
      - rows
      - cols
      properties:
        rows:
          type: integer
          description: The height.
          minimum: 1
        cols:
          type: integer
          description: The width.
          minimum: 1
    Cage:
      type: object
      description: A killer cage, whose digits all differ; or with `op` and `target` a Calcudoku's, whose digits may repeat. An `id`, a `label` and a `color` are passed over.
      required:
      - cells
      properties:
        op:
          type: string
          description: One of `+ - * × / ÷ add sub mul div`. It may be spelled `operator`.
        target:
          type: integer
          description: What its digits make under the `op`.
          minimum: 1
        sum:
          type: integer
          description: What its digits add up to.
          minimum: 1
        cells:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Cell'
            - type: string
              description: 'Such as `r1c5`, the fifth cell of the top row: these count from 1.'
              pattern: ^r[1-9][0-9]?c[1-9][0-9]?$
          description: In the order given.
      additionalProperties: false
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
          description: From 0, top to bottom.
          minimum: 0
        col:
          type: integer
          description: From 0, left to right.
          minimum: 0
        digit:
          type: integer
          format: int32
          description: From 1 to the grid's size. In a repair, 0 erases the cell.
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
          description: From 0, top to bottom.
          minimum: 0
        col:
          type: integer
          description: From 0, left to right.
          minimum: 0
    CellGroup:
      type: object
      description: Cells whose digits must all differ.
      required:
      - rule
      - cells
      properties:
        rule:
          type: string
          description: The `rule` of the conflict that a repeat is.
        cells:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: Those cells.
    ClueSet:
      type: object
      description: Givens, cages and constraints of a puzzle.
      required:
      - cells
      - constraints
      properties:
        cells:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: The filled cells.
        constraints:
          type: array
          items:
            type: string
          description: The cages and the constraints, as pointers into the echoed rules, such as `/rules/cages/3`.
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
            `row`, `column`, `box`, `region`, `diagonal`, `window`, `cage` or `cage_sum`; a flag such as
            `anti_knight`; or a constraint's `rule`. Later releases may add values.
        digit:
          type: integer
          format: int32
          description: The digit, where one repeats among cells that must differ.
          minimum: 1
        cells:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: The filled cells that take part.
        constraint:
          type: string
          description: The cage or the constraint, as a pointer into the echoed rules, such as `/rules/constraints/3`.
    Constraint:
      type: object
      description: A rule about named cells, such as a line or a dot.
      required:
      - rule
      properties:
        rule:
          type: string
          description: |-
            - `group`: The cells all differ.
            - `same`: The cells are all equal.
            - `digits`: Each cell holds one of `digits`.
            - `odd`: Each cell is odd.
            - `even`: Each cell is even.
            - `quad`: The cells hold all of `digits`, a repeated one as often as it is listed.
            - `same_set`: Cut into `value` equal runs, 2 by default, each holds the same digits, as often and in any order.
            - `counting_circles`: A digit X that appears in the cells appears in exactly X of them.
            - `greater`: Of two cells, the first is larger.
            - `difference`: Two cells differ by `value`, 1 by default.
            - `ratio`: Of two cells, one is `value` times the other, 2 by default.
            - `xv`: Two cells add up to `value`, which is 5 or 10.
            - `sum`: The cells, each times its weight if there are `weights`, add up to `value`. A cell that is listed twice counts twice.
            - `little_killer`: The cells of a diagonal add up to `value`. They are listed from its clue's side.
            - `arrow`: The first `bulb` cells, 1 by default, read as a decimal number, are the sum of the rest.
            - `region_sum`: Each visit to a box or region has the same sum.
            - `zipper`: Each pair equally far from the middle has the same sum, which is the middle cell if there is one.
            - `product`: The cells multiply to `value`.
            - `double_arrow`: The two ends add up to the sum of the rest.
            - `sum_line`: The line can be cut into stretches that each add up to `value`, 10 by default.
            - `thermo`: The digits rise.
            - `slow_thermo`: The digits never fall.
            - `whisper`: Each digit differs from the next by at least `value`: by default, half the largest digit, rounded up.
            - `renban`: The digits differ, and form a run of consecutive digits in any order.
            - `palindrome`: The digits read the same from both ends.
            - `between`: All digits but those at the ends lie strictly between them.
            - `entropic`: Cells fewer than three steps apart come from different thirds of the digits.
            - `modular`: Cells fewer than `value` steps apart leave different remainders by `value`, 3 by default.
            - `lockout`: The ends differ by at least `value`: by default, half the largest digit, rounded down. Each of the rest is smaller than both, or larger than both.
            - `nabner`: No two of the digits are equal or consecutive.
            - `sequence`: The digits rise or fall by one fixed step, which may be 0.
            - `sandwich`: In a whole row or column, the digits between the 1 and the highest digit add up to `value`.
            - `x_sum`: In a whole row or column, the first X digits add up to `value`, where X is the first digit.
            - `skyscraper`: In a whole row or column, `value` digits are larger than all before them.
            - `hidden_skyscraper`: In a whole row or column, the first digit that is smaller than one before it is `value`.
            - `lunchbox`: The digits differ, and those lying between the smallest and the largest add up to `value`, which may be 0.
            - `index`: If the first cell holds X, the X-th of the rest holds `value`. The first may appear again among the rest.
            - `table`: The cells hold, in order, one of `tuples`.
            - `pattern`: The cells, read in order, match the whole of the regular expression `pattern`. The digits go up to 9 at most.
            - `count`: Exactly `value` of the cells, which may be 0, hold one of `digits`.
            - `any`: Every constraint of at least one list in `of` holds. It has no `cells` of its own.
          pattern: ^(group|same|digits|odd|even|quad|same_set|counting_circles|greater|difference|ratio|xv|sum|little_killer|arrow|region_sum|zipper|product|double_arrow|sum_line|thermo|slow_thermo|whisper|renban|palindrome|between|entropic|modular|lockout|nabner|sequence|sandwich|x_sum|skyscraper|hidden_skyscraper|lunchbox|index|table|pattern|count|any)$
        cells:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/Cell'
            - type: string
              description: 'Such as `r1c5`, the fifth cell of the top row: these count from 1.'
              pattern: ^r[1-9][0-9]?c[1-9][0-9]?$
          description: In order. They needn't touch. Every rule but `any` needs some.
        value:
          type: integer
          description: A sum, a difference or the like, if the rule takes one. Only with `weights` may it be negative.
        digits:
          type: array
          items:
            type: integer
            description: A digit.
            minimum: 1
          description: For `digits`, `quad` and `count`.
        bulb:
          type: integer
          description: 'For an `arrow`: how many of its cells are the bulb.'
          minimum: 1
        weights:
          type: array
          items:
            type: integer
          description: 'For a `sum`: what each cell is multiplied by.'
        tuples:
          type: array
          items:
            type: array
            items:
              type: integer
              description: A digit.
              minimum: 1
          description: 'For a `table`: the digits that its cells may have together.'
        pattern:
          type: string
          description: 'For a `pattern`: a regular expression.'
        of:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Constraint'
          description: 'For `any`: lists of constraints, of which at least one holds in full.'
        label:
          type: string
          description: Your own sentence for it, which pictures print and hints quote.
      additionalProperties: false
    ConvertRequest:
      type: object
      description: The body of `POST /convert`, as JSON.
      properties:
        grid:
          $ref: '#/components/schemas/GridInput'
          description: The puzzle. The field may also be spelled `board` or `puzzle`. With `rules` and a `size`, it may be left out for a blank grid. The other fields of `/generate`'s answer are let through.
        size:
          type: integer
          description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
          maximum: 25
          minimum: 2
        symbols:
          type: string
          description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
          maxLength: 25
          minLength: 4
        to:
          type: string
          description: The program that the link is for. It must be given.
          enum:
          - sudokupad
          - f-puzzles
          - playground
        rules:
          $ref: '#/components/schemas/Rules'
          description: Rules beyond rows, columns and the usual boxes, in any combination.
        title:
          type: string
          description: What the puzzle is called, in place of its own title.
          maxLength: 200
          minLength: 0
        author:
          type: string
          description: Who set it, in place of its own author.
          maxLength: 200
          minLength: 0
        with_solution:
          type: boolean
          description: Whether the link carries the one solution, so that SudokuPad can check a player. The default is `false`.
        lang:
          type: string
          description: 'The language of the rules in words: `en`, `de`, `es` or `ko`. Any other gets English.'
        time_limit_ms:
          type: integer
          description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
          minimum: 1
      additionalProperties: false
    Converted:
      type: object
      description: A puzzle for another program.
      required:
      - link
      properties:
        link:
          type: string
          description: It holds the whole puzzle. That of the playground is relative to this service.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Note'
          description: What was assumed or left aside in reading the puzzle, and the rules that the link only draws or words.
    Difficulty:
      type: string
      description: '`easy` is rated below 1.5, `medium` below 2.5, `hard` below 5.0, and `diabolical` from there up.'
      enum:
      - easy
      - medium
      - hard
      - diabolical
    DigitInput:
      anyOf:
      - type: integer
        maximum: 25
        minimum: -1
      - type: string
      - type: 'null'
      description: A digit, as a number or a string. A blank is `0`, `null`, `""`, `"0"` or `"."`, or -1 if all blanks are.
    FieldError:
      type: object
      description: A value of the request that is at fault.
      required:
      - pointer
      - detail
      properties:
        pointer:
          type: string
          description: A JSON pointer into the body.
        detail:
          type: string
          description: What is wrong with that value.
    GenerateWithRulesRequest:
      type: object
      description: The body of `POST /generate`, as JSON.
      properties:
        difficulty:
          type: string
          description: How hard the puzzle is to be. The default is `medium`, unless a rating or a `technique` is given.
          enum:
          - easy
          - medium
          - hard
          - diabolical
        min_rating:
          type: number
          description: The lowest rating, in place of `difficulty`. Ratings start at 1.0, and `diabolical` ones at 5.0.
          maximum: 20
          minimum: 0
        max_rating:
          type: number
          description: The highest rating, in place of `difficulty`.
          maximum: 20
          minimum: 0
        technique:
          type: string
          description: One that the solution must use. Later releases may add values.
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
          - common_peers
          - forced_by_rule
          - rule_limit
          - rule_fit
          - rule_digit
          - last_in_cage
          - cage_combination
          - cage_digit
          - split_cage
          - innie
          - outie
          - innie_outie
          - joined_sums
          - rule_clash
          - digit_classes
          - linked_rules
          - leftovers
          - w_wing
          - hidden_rectangle
          - grouped_chain
          - als_xz
          - als_xy_wing
          - als_chain
          - marked_single
          - supposition
          - cases
        practice:
          type: boolean
          description: 'With `technique`: whether to add a position at which that technique comes next. The default is `false`.'
        size:
          type: integer
          description: The largest digit, and but for a `samurai` the number of rows. `/offers` lists those of each variant. The default is `9`.
          enum:
          - 4
          - 5
          - 6
          - 7
          - 8
          - 9
          - 12
          - 16
        symmetry:
          type: string
          description: The filled cells, cages, lines and regions are alike after a half turn (`rotational`), from left to right (`mirror`), across the main `diagonal`, or have no pattern (`none`). The default is `"rotational"`.
          enum:
          - rotational
          - mirror
          - diagonal
          - none
        seed:
          type: string
          description: Any text, such as a date. A whole number stands for its digits. Without one, one is drawn.
        min_clues:
          type: integer
          description: The fewest clues. A beginner's puzzle is `easy` with 40.
          minimum: 0
        max_clues:
          type: integer
          description: The most clues.
          minimum: 0
        variant:
          type: string
          description: The rules to make up, separated by commas, such as `killer`, `jigsaw` or `thermo,arrow`. `/offers` lists all. Later releases may add values.
          pattern: ^(killer|jigsaw|diagonals|windows|anti_knight|anti_king|thermo|arrow|kropki|sandwich|xv|whisper|renban|little_killer|strict_kropki|calcudoku|futoshiki|samurai)(,(killer|jigsaw|diagonals|windows|anti_knight|anti_king|thermo|arrow|kropki|sandwich|xv|whisper|renban|little_killer|strict_kropki|calcudoku|futoshiki|samurai))*$
        rules:
          $ref: '#/components/schemas/Rules'
          description: Rules of the caller's own, to find the clues for.
        with_solution:
          type: boolean
          description: '`false` leaves the `solution` out. The default is `true`.'
        time_limit_ms:
          type: integer
          description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
          minimum: 1
      additionalProperties: false
    Generated:
      type: object
      description: A puzzle that has one solution.
      required:
      - grid
      - filled
      - difficulty
      - rating
      - effort
      - seed
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
          description: The puzzle, with 0 for a blank.
        solution:
          $ref: '#/components/schemas/Grid'
          description: Its one solution. With `with_solution=false` it is absent, and in Rust a blank grid.
        filled:
          type: integer
          description: How many clues it has.
          minimum: 0
        difficulty:
          $ref: '#/components/schemas/Difficulty'
          description: The one that was asked for, or else that of the rating.
        rating:
          type: number
          format: double
          description: That of the hardest step needed. It is always given.
        effort:
          type: integer
          description: How much work its steps are, as `/rate` gives it.
          minimum: 0
        seed:
          type: string
          description: The one that was given, or else the one that was drawn.
        rules:
          $ref: '#/components/schemas/RulesAsRead'
          description: All its rules, if it has any.
        practice:
          $ref: '#/components/schemas/Practice'
          description: 'With `practice`: `/hint`, sent these two with the puzzle as `givens`, begins with the `technique`.'
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Note'
          description: '`easier_than_asked`, for a small classic puzzle that is rated below its `difficulty`.'
    Geometry:
      type: object
      description: What a page needs to lay out a board, and to mark a repeated digit at once.
      required:
      - max_digit
      - gaps
      - groups
      - corner_clues
      - calcudoku
      properties:
        max_digit:
          type: integer
          description: Digits run from 1 to this.
          minimum: 0
        gaps:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: The cells that lie in no grid of a `layout`.
        groups:
          type: array
          items:
            $ref: '#/components/schemas/CellGroup'
          description: Rows, columns, boxes and whatever else may not repeat a digit.
        corner_clues:
          type: boolean
          description: Whether the picture has numbers in the corners of cells, which pencil marks should keep clear of.
        calcudoku:
          type: boolean
          description: Whether the picture has the `sum`, `product`, `difference` and `ratio` constraints as a Calcudoku's cages.
    GradeRequest:
      type: object
      description: The body of `POST /grade`, as JSON.
      properties:
        grid:
          $ref: '#/components/schemas/GridInput'
          description: The puzzle. The field may also be spelled `board` or `puzzle`. With `rules` and a `size`, it may be left out for a blank grid. The other fields of `/generate`'s answer are let through.
        size:
          type: integer
          description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
          maximum: 25
          minimum: 2
        symbols:
          type: string
          description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
          maxLength: 25
          minLength: 4
        rules:
          $ref: '#/components/schemas/Rules'
          description: Rules beyond rows, columns and the usual boxes, in any combination.
        answer:
          $ref: '#/components/schemas/GridInput'
          description: 'What to grade: a grid, or any text, whose last grid of the puzzle''s size counts. Of many puzzles, it is for those that have no `answer` in their record.'
        time_limit_ms:
          type: integer
          description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
          minimum: 1
      additionalProperties: false
    Graded:
      type: object
      description: How good an answer is.
      required:
      - correct
      - score
      - wrong
      - answer
      properties:
        correct:
          type: boolean
          description: The answer is full, and keeps the givens and every rule.
        score:
          type: number
          format: double
          description: |-
            From 0 to 1: the share of the puzzle's blank cells that it has right. Of several solutions, any may supply a
            cell's digit. It is 1 only where `correct`.
        wrong:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: The cells whose digits are in no solution, row by row. Givens that were altered or left out are among them.
        answer:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
          description: The grid as it was read, or `null` if the answer has none of the puzzle's size.
        detail:
          type: string
          description: Why there is no `answer`, or a fault of it that the other fields don't show.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Note'
          description: What was assumed or left aside in reading the puzzle.
    Grid:
      type: array
      items:
        type: array
        items:
          type: integer
          format: int32
          minimum: 0
      description: Rows of digits, with 0 for a blank.
    GridInput:
      oneOf:
      - type: array
        items:
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/DigitInput'
            - type: array
              items:
                type: integer
                minimum: 1
              description: The digits that a blank allows.
      - type: array
        items:
          $ref: '#/components/schemas/DigitInput'
      - type: string
      description: Rows of cells, rows as strings, one flat list of cells, or one string in any text form.
      allOf:
      - {}
    Hint:
      type: object
      description: What to do next.
      required:
      - steps
      - mistakes
      properties:
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
          description: A placement, after the steps that it rests on; or the first `max_steps` of these. There are none beside mistakes, on a finished board, or where no more digits of a `draft` can be placed.
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/Mistake'
          description: Wrong entries, and true digits that were ruled out.
        candidates:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                format: int32
                minimum: 0
          description: |-
            With `stages`, row by row: the candidates that the first step reasons from. Each next one starts without those
            that were ruled out or `cleared`.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Note'
          description: What was assumed or left aside in reading the puzzle.
    HintRequest:
      type: object
      description: The body of `POST /hint`, as JSON.
      properties:
        grid:
          $ref: '#/components/schemas/GridInput'
          description: The puzzle. The field may also be spelled `board` or `puzzle`. With `rules` and a `size`, it may be left out for a blank grid. The other fields of `/generate`'s answer are let through.
        size:
          type: integer
          description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
          maximum: 25
          minimum: 2
        symbols:
          type: string
          description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
          maxLength: 25
          minLength: 4
        rules:
          $ref: '#/components/schemas/Rules'
          description: Rules beyond rows, columns and the usual boxes, in any combination.
        givens:
          $ref: '#/components/schemas/GridInput'
          description: The original puzzle. `grid` is then the player's board, and its wrong entries are listed.
        eliminated:
          type: array
          items:
            $ref: '#/components/schemas/Candidate'
          description: Candidates that are already ruled out, in the shape of a step's `eliminations`.
        max_steps:
          type: integer
          description: The most `steps` to give.
          minimum: 1
        cell:
          anyOf:
          - $ref: '#/components/schemas/Cell'
          - type: string
            description: 'Such as `r1c5`, the fifth cell of the top row: these count from 1.'
            pattern: ^r[1-9][0-9]?c[1-9][0-9]?$
          description: The cell to explain. The steps are then those that its digit rests on, other placements among them.
        draft:
          type: boolean
          description: Whether the puzzle may have several solutions. It then gets only steps that hold in all of them. The default is `false`.
        stages:
          type: boolean
          description: 'Whether to add what a page needs to show the steps: their `stages`, and the `candidates`. The default is `false`.'
        lang:
          type: string
          description: 'The language of the steps: `en`, `de`, `es` or `ko`. Any other gets English.'
        time_limit_ms:
          type: integer
          description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
          minimum: 1
      additionalProperties: false
    Link:
      type: object
      description: One implication of a chain.
      required:
      - from
      - to
      - strong
      properties:
        from:
          $ref: '#/components/schemas/Candidate'
          description: What is supposed.
        to:
          $ref: '#/components/schemas/Candidate'
          description: What follows.
        strong:
          type: boolean
          description: 'True: as `from` is false, `to` is true. False: as `from` is true, `to` is false.'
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
          description: From 0, top to bottom.
          minimum: 0
        col:
          type: integer
          description: From 0, left to right.
          minimum: 0
        digit:
          type: integer
          format: int32
          description: The digit that was entered, or ruled out.
          minimum: 1
        kind:
          $ref: '#/components/schemas/MistakeKind'
          description: Which of the two.
    MistakeKind:
      type: string
      description: An `entry` is a wrong digit in a cell, and an `elimination` is a true digit ruled out.
      enum:
      - entry
      - elimination
    NamedTechnique:
      type: object
      description: A technique, for a menu.
      required:
      - technique
      - name
      properties:
        technique:
          $ref: '#/components/schemas/Technique'
          description: A value of `technique`.
        name:
          type: string
          description: What players call it, in English.
    Note:
      type: object
      description: Something that was assumed or left aside in reading a puzzle.
      required:
      - code
      - detail
      properties:
        code:
          type: string
          description: |-
            `rules_ignored` for anything that may have been a rule; `rules_inferred`, `box_inferred`, `regions_inferred`,
            `layout_inferred`, `symbols_inferred`, `blanks_inferred`, `lines_joined`, `entries_read` or `text_ignored`;
            from the generator, `easier_than_asked`; and for a link, `solution_unchecked`. Later releases may add values.
        detail:
          type: string
          description: The same for a person to read.
    Offer:
      type: object
      description: The puzzles of one variant and size that can be asked for.
      required:
      - size
      - difficulties
      - side
      - draws
      properties:
        variant:
          type: string
          description: A value of `variant`. Absent for the classic rules.
        size:
          type: integer
          description: A value of `size`.
          minimum: 0
        difficulties:
          type: array
          items:
            $ref: '#/components/schemas/Difficulty'
          description: The values of `difficulty`, the easiest first.
        side:
          type: integer
          description: How many rows and columns its board has.
          minimum: 0
        rules:
          $ref: '#/components/schemas/RulesAsRead'
          description: The rules of a blank board of this kind, if it has any.
        draws:
          type: boolean
          description: Whether each puzzle adds cages, lines, marks or regions of its own to those.
    Offers:
      type: object
      description: What can be generated.
      required:
      - offers
      - techniques
      - languages
      properties:
        offers:
          type: array
          items:
            $ref: '#/components/schemas/Offer'
          description: Each variant at each of its sizes.
        techniques:
          type: array
          items:
            $ref: '#/components/schemas/NamedTechnique'
          description: Those that a classic 9×9 puzzle can be asked to have a `practice` position for.
        languages:
          type: array
          items:
            type: string
          description: The values of `lang`.
    PatternMark:
      type: object
      description: A candidate that a step rests on.
      required:
      - row
      - col
      - digit
      - role
      properties:
        row:
          type: integer
          description: From 0, top to bottom.
          minimum: 0
        col:
          type: integer
          description: From 0, left to right.
          minimum: 0
        digit:
          type: integer
          format: int32
          description: From 1 to the grid's size.
          minimum: 1
        role:
          $ref: '#/components/schemas/Role'
          description: The part that it plays.
    Practice:
      type: object
      description: A position of a puzzle at which a technique comes next.
      required:
      - grid
      - eliminated
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
          description: The clues, and the digits that have been placed.
        eliminated:
          type: array
          items:
            $ref: '#/components/schemas/Candidate'
          description: The candidates that have been ruled out, beyond those that a filled cell sees.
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
          description: The code in words.
        status:
          type: integer
          format: int32
          description: The response's HTTP status, such as 422.
          minimum: 0
        code:
          type: string
          description: What to branch on. Each response lists its codes; later releases may add values.
        detail:
          type: string
          description: The place and the cause, for a person to read.
        request_id:
          type: string
          description: What to look for in the server's log.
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
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Note'
          description: What was assumed or left aside in reading the puzzle, which may be the very cause.
    RateRequest:
      type: object
      description: The body of `POST /rate`, as JSON.
      properties:
        grid:
          $ref: '#/components/schemas/GridInput'
          description: The puzzle. The field may also be spelled `board` or `puzzle`. With `rules` and a `size`, it may be left out for a blank grid. The other fields of `/generate`'s answer are let through.
        size:
          type: integer
          description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
          maximum: 25
          minimum: 2
        symbols:
          type: string
          description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
          maxLength: 25
          minLength: 4
        rules:
          $ref: '#/components/schemas/Rules'
          description: Rules beyond rows, columns and the usual boxes, in any combination.
        explain:
          type: boolean
          description: Whether to list all the `steps`. The default is `false`.
        draft:
          type: boolean
          description: Whether the puzzle may have several solutions. It then gets only the steps that hold in all of them, and is rated by those. The default is `false`.
        stages:
          type: boolean
          description: 'Whether to list them with what a page needs to show them: their `stages`, and the `candidates`. The default is `false`.'
        lang:
          type: string
          description: 'The language of the steps: `en`, `de`, `es` or `ko`. Any other gets English.'
        time_limit_ms:
          type: integer
          description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
          minimum: 1
      additionalProperties: false
    Rated:
      type: object
      description: How hard a puzzle is.
      required:
      - rating
      - difficulty
      - hardest
      - effort
      - exact
      - techniques
      properties:
        rating:
          $ref: '#/components/schemas/Rating'
          description: That of the hardest step needed, on the Sudoku Explainer scale.
        difficulty:
          $ref: '#/components/schemas/Difficulty'
          description: The band that the rating lies in.
        hardest:
          $ref: '#/components/schemas/Technique'
          description: |-
            The technique of that step. A full grid needs no step, and gets the foot of the scale: `hidden_single`
            at 1.0, with no `techniques`.
        effort:
          type: integer
          description: |-
            How much work the steps are. A placement rated below 2.0 adds 1, any step rated from 2.0 adds 2, and each
            further whole point doubles that.
          minimum: 0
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
            description: 'Such as `x_wing`: one of those that `/generate` takes as `technique`. Later releases may add values.'
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
          description: With `explain` or `stages`.
        candidates:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                format: int32
                minimum: 0
          description: |-
            With `stages`, row by row: the candidates that the first step reasons from. Each next one starts without those
            that were ruled out or `cleared`.
        stalled:
          $ref: '#/components/schemas/Stalled'
          description: 'With `draft`, for a puzzle with several solutions: where the steps end.'
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Note'
          description: What was assumed or left aside in reading the puzzle.
    Rating:
      type: number
      format: double
      description: On the Sudoku Explainer scale, in steps of a tenth.
    RenderRequest:
      type: object
      description: The body of `POST /render`, as JSON.
      properties:
        grid:
          $ref: '#/components/schemas/GridInput'
          description: The puzzle. The field may also be spelled `board` or `puzzle`. With `rules` and a `size`, it may be left out for a blank grid. The other fields of `/generate`'s answer are let through.
        size:
          type: integer
          description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
          maximum: 25
          minimum: 2
        symbols:
          type: string
          description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
          maxLength: 25
          minLength: 4
        rules:
          $ref: '#/components/schemas/Rules'
          description: Rules beyond rows, columns and the usual boxes, in any combination.
        givens:
          $ref: '#/components/schemas/GridInput'
          description: The original puzzle. The other digits of the grid are then drawn as entries.
        title:
          type: string
          description: A heading, in place of the puzzle's own title.
          maxLength: 200
          minLength: 0
        author:
          type: string
          description: Who set it, in place of the puzzle's own author.
          maxLength: 200
          minLength: 0
        show_solution:
          type: boolean
          description: Whether to draw the solution. For several puzzles, it adds pages of solutions at the end. The default is `false`.
        show_candidates:
          type: boolean
          description: Whether to draw the digits that the filled cells leave each blank. The default is `false`.
        black_only:
          type: boolean
          description: Whether to use black and greys alone, for printing without colour. The default is `false`.
        lang:
          type: string
          description: 'The language of the legend: `en`, `de`, `es` or `ko`. Any other gets English.'
        format:
          type: string
          description: '`text` gives the puzzle in words, complete enough to solve with no picture. The default is `picture`, unless `Accept` prefers `text/plain`.'
          enum:
          - picture
          - text
        time_limit_ms:
          type: integer
          description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
          minimum: 1
      additionalProperties: false
    Role:
      type: string
      description: |-
        The part that a candidate plays in a step: a `member` of the pattern, the `pivot` that it turns on, or in a
        chain one that is taken to be true (`on`) or false (`off`).
      enum:
      - member
      - pivot
      - on
      - off
    RuleRepair:
      type: object
      description: Another sum for a cage, or another `value` for a constraint.
      required:
      - constraint
      - value
      properties:
        constraint:
          type: string
          description: The cage or the constraint, as a pointer into the echoed rules, such as `/rules/cages/3`.
        value:
          type: integer
          description: What it should be.
          minimum: 0
    Rules:
      type: object
      description: Rules beyond rows, columns and the usual boxes, in any combination. These keys are also read at the top of a request, and a cell as `[row, col]` where the rules show whether that counts from 0 or from 1.
      properties:
        box:
          $ref: '#/components/schemas/BoxShape'
          description: The shape of the boxes. The default is the squarest that is no taller than wide.
        regions:
          oneOf:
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
          description: 'A jigsaw''s regions, in place of the boxes: a label for each cell.'
          allOf:
          - {}
        latin:
          type: boolean
          description: 'No boxes: only rows and columns.'
        max_digit:
          type: integer
          description: The largest digit, from the grid's longer side, which is the default, to 25.
          maximum: 25
          minimum: 4
        layout:
          oneOf:
          - type: string
          - type: array
            items:
              anyOf:
              - $ref: '#/components/schemas/Cell'
              - type: string
                description: 'Such as `r1c5`, the fifth cell of the top row: these count from 1.'
                pattern: ^r[1-9][0-9]?c[1-9][0-9]?$
          description: 'Overlapping 9×9 grids: `samurai`, `butterfly`, `sohei`, `windmill`, or a list of their top left cells.'
          allOf:
          - {}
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
          description: Killer cages, which don't overlap.
        disjoint_groups:
          type: boolean
          description: Cells at the same place, in reading order, of their boxes or regions differ.
        non_consecutive:
          type: boolean
          description: Cells that share a side don't differ by 1, unless a `difference` or a `ratio` joins them.
        non_ratio:
          type: boolean
          description: Of cells that share a side, neither is twice the other, unless a `difference` or a `ratio` joins them.
        non_xv:
          type: boolean
          description: Cells that share a side don't add up to 5 or 10, unless an `xv` joins them.
        global_entropy:
          type: boolean
          description: Every 2×2 square has a low, a middle and a high digit. The largest digit is a multiple of 3.
        constraints:
          type: array
          items:
            $ref: '#/components/schemas/Constraint'
          description: Lines, dots, outside clues and other rules about named cells. They may overlap.
      additionalProperties: false
    RulesAsRead:
      type: object
      description: Rules as they were understood. Later releases may add fields.
      properties:
        box:
          $ref: '#/components/schemas/BoxShape'
          description: The shape of the boxes. The default is the squarest that is no taller than wide.
        regions:
          type: array
          items:
            type: array
            items:
              type: integer
              format: int32
              minimum: 0
          description: 'A jigsaw''s regions, in place of the boxes: a label for each cell.'
        latin:
          type: boolean
          description: 'No boxes: only rows and columns.'
        max_digit:
          type: integer
          description: The largest digit, from the grid's longer side, which is the default, to 25.
        layout:
          oneOf:
          - type: string
          - type: array
            items:
              $ref: '#/components/schemas/Cell'
          description: 'Overlapping 9×9 grids: `samurai`, `butterfly`, `sohei`, `windmill`, or a list of their top left cells.'
          allOf:
          - {}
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
            type: object
            required:
            - cells
            properties:
              sum:
                type: integer
                description: What its digits add up to.
                minimum: 1
              cells:
                type: array
                items:
                  $ref: '#/components/schemas/Cell'
                description: In the order given.
          description: Killer cages, which don't overlap.
        disjoint_groups:
          type: boolean
          description: Cells at the same place, in reading order, of their boxes or regions differ.
        non_consecutive:
          type: boolean
          description: Cells that share a side don't differ by 1, unless a `difference` or a `ratio` joins them.
        non_ratio:
          type: boolean
          description: Of cells that share a side, neither is twice the other, unless a `difference` or a `ratio` joins them.
        non_xv:
          type: boolean
          description: Cells that share a side don't add up to 5 or 10, unless an `xv` joins them.
        global_entropy:
          type: boolean
          description: Every 2×2 square has a low, a middle and a high digit. The largest digit is a multiple of 3.
        constraints:
          type: array
          items:
            type: object
            required:
            - rule
            - cells
            properties:
              rule:
                type: string
                description: Such as `thermo`. Later releases may add values.
              cells:
                type: array
                items:
                  $ref: '#/components/schemas/Cell'
                description: In order. They needn't touch. Every rule but `any` needs some.
              value:
                type: integer
                description: A sum, a difference or the like, if the rule takes one. Only with `weights` may it be negative.
              digits:
                type: array
                items:
                  type: integer
                  description: A digit.
                  minimum: 1
                description: For `digits`, `quad` and `count`.
              bulb:
                type: integer
                description: 'For an `arrow`: how many of its cells are the bulb.'
                minimum: 1
              weights:
                type: array
                items:
                  type: integer
                description: 'For a `sum`: what each cell is multiplied by.'
              tuples:
                type: array
                items:
                  type: array
                  items:
                    type: integer
                    description: A digit.
                    minimum: 1
                description: 'For a `table`: the digits that its cells may have together.'
              pattern:
                type: string
                description: 'For a `pattern`: a regular expression.'
              of:
                type: array
                items:
                  type: array
                  items:
                    $ref: '#/components/schemas/Constraint'
                description: 'For `any`: lists of constraints, of which at least one holds in full.'
              label:
                type: string
                description: Your own sentence for it, which pictures print and hints quote.
          description: Lines, dots, outside clues and other rules about named cells. They may overlap.
    SolveRequest:
      type: object
      description: The body of `POST /solve`, as JSON.
      properties:
        grid:
          $ref: '#/components/schemas/GridInput'
          description: The puzzle. The field may also be spelled `board` or `puzzle`. With `rules` and a `size`, it may be left out for a blank grid. The other fields of `/generate`'s answer are let through.
        size:
          type: integer
          description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
          maximum: 25
          minimum: 2
        symbols:
          type: string
          description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
          maxLength: 25
          minLength: 4
        rules:
          $ref: '#/components/schemas/Rules'
          description: Rules beyond rows, columns and the usual boxes, in any combination.
        check_unique:
          type: boolean
          description: Whether to prove that the solution is the only one. The default is `true`.
        time_limit_ms:
          type: integer
          description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
          minimum: 1
      additionalProperties: false
    Solved:
      type: object
      description: A solution.
      required:
      - solution
      - unique
      - filled
      properties:
        solution:
          $ref: '#/components/schemas/Grid'
          description: The full grid.
        unique:
          type:
          - boolean
          - 'null'
          description: '`null` when it wasn''t checked, or time ran out after the first solution.'
        filled:
          type: integer
          description: How many digits were read.
          minimum: 0
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Note'
          description: What was assumed or left aside in reading the puzzle.
    Stage:
      type: object
      description: What to say at one stage of a step.
      required:
      - heading
      - text
      - digits
      - marks
      properties:
        heading:
          type: string
          description: 'Such as "Step 2 of 3: Where to look".'
        text:
          type: string
          description: Whole sentences.
        digits:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: The digits that it asks the player to look at. Each is a candidate of the step's `cells` or its `pattern`.
        marks:
          type: array
          items:
            $ref: '#/components/schemas/PatternMark'
          description: The candidates to light. None gives away a digit that the step is yet to place, but for a chain's end.
    Stalled:
      type: object
      description: The position of a draft in which no technique finds another step.
      required:
      - grid
      - candidates
      properties:
        grid:
          $ref: '#/components/schemas/Grid'
          description: The givens, and the digits that the steps have placed.
        candidates:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                format: int32
                minimum: 0
          description: 'Row by row: the candidates that the steps have left. A filled cell has none.'
    Status:
      type: string
      description: |-
        What is known about a grid's solutions.

        - `conflict`: filled cells break a rule.
        - `unsolvable`: no rule is broken yet, but there is no solution.
        - `unique`: there is exactly one solution.
        - `multiple`: there are several.
        - `unknown`: time ran out first, or there was no search.
      enum:
      - conflict
      - unsolvable
      - unique
      - multiple
      - unknown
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
      - nudge
      - area
      - digits
      - units
      - pattern
      properties:
        technique:
          $ref: '#/components/schemas/Technique'
          description: Such as `x_wing`. Later releases may add values.
        name:
          type: string
          description: What players call the technique.
        rating:
          $ref: '#/components/schemas/Rating'
          description: How hard this step is.
        description:
          type: string
          description: The reason, for a player to follow.
        placements:
          type: array
          items:
            $ref: '#/components/schemas/Candidate'
          description: The digits that it enters.
        eliminations:
          type: array
          items:
            $ref: '#/components/schemas/Candidate'
          description: The candidates that it rules out.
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
        nudge:
          type: string
          description: Where to look, with no answer given away.
        area:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: The cells that the `nudge` points at. There is always one or more.
        digits:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: The digits that it is about.
        units:
          type: array
          items:
            $ref: '#/components/schemas/Unit'
          description: The units that it is about.
        pattern:
          type: array
          items:
            $ref: '#/components/schemas/PatternMark'
          description: The candidates that it rests on.
        constraint:
          type: string
          description: The cage or the constraint that is its reason, as a pointer into the rules, such as `/rules/cages/3`.
        stages:
          type: array
          items:
            $ref: '#/components/schemas/Stage'
          description: 'With the option `stages`: the words for where to look, for the pattern, and for the result.'
        cleared:
          type: array
          items:
            $ref: '#/components/schemas/Candidate'
          description: 'With `stages`: the candidates that its placement takes from other cells.'
    SuggestedConstraint:
      type: object
      description: A constraint, in a form that `rules` takes.
      required:
      - rule
      - cells
      properties:
        rule:
          type: string
          description: Such as `thermo`. Later releases may add values.
        cells:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: In order. They needn't touch. Every rule but `any` needs some.
        value:
          type: integer
          description: A sum, a difference or the like, if the rule takes one. Only with `weights` may it be negative.
        digits:
          type: array
          items:
            type: integer
            description: A digit.
            minimum: 1
          description: For `digits`, `quad` and `count`.
        bulb:
          type: integer
          description: 'For an `arrow`: how many of its cells are the bulb.'
          minimum: 1
        weights:
          type: array
          items:
            type: integer
          description: 'For a `sum`: what each cell is multiplied by.'
        tuples:
          type: array
          items:
            type: array
            items:
              type: integer
              description: A digit.
              minimum: 1
          description: 'For a `table`: the digits that its cells may have together.'
        pattern:
          type: string
          description: 'For a `pattern`: a regular expression.'
        of:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Constraint'
          description: 'For `any`: lists of constraints, of which at least one holds in full.'
        label:
          type: string
          description: Your own sentence for it, which pictures print and hints quote.
    Suggestion:
      type: object
      description: 'One clue that could be added to a draft: a `given` or a `constraint`.'
      required:
      - solution_count
      - count_is_exact
      properties:
        given:
          $ref: '#/components/schemas/Candidate'
          description: A digit to put into the grid.
        constraint:
          $ref: '#/components/schemas/SuggestedConstraint'
          description: One to add to the `constraints` of the rules.
        solution_count:
          type: integer
          format: int64
          description: How many solutions the draft has with this clue. It is never 0.
          minimum: 0
        count_is_exact:
          type: boolean
          description: False if they were too many to count. There are then at least `solution_count`.
        rating:
          $ref: '#/components/schemas/Rating'
          description: 'If it leaves one solution: the puzzle''s rating with it. Absent if time ran out.'
    Technique:
      type: string
      description: 'Such as `x_wing`: one of those that `/generate` takes as `technique`. Later releases may add values.'
    Unit:
      type: object
      description: Cells that hold every digit.
      required:
      - kind
      - index
      properties:
        kind:
          $ref: '#/components/schemas/UnitKind'
          description: What sort it is.
        index:
          type: integer
          format: int32
          description: From 0, among those of its kind, in the reading order of their first cells.
          minimum: 0
        grid:
          type: integer
          format: int32
          description: 'For a row, a column or a box of a `layout`: its grid, from 0. `index` then counts within that grid.'
          minimum: 0
    UnitKind:
      type: string
      description: |-
        What sort of unit it is: a `row`, a `column`, a `box`, a jigsaw's `region`, a long `diagonal`, a Windoku's
        `window`, or another `group` of cells that holds every digit.
      enum:
      - box
      - region
      - row
      - column
      - diagonal
      - window
      - group
    ValidateRequest:
      type: object
      description: The body of `POST /validate`, as JSON.
      properties:
        grid:
          $ref: '#/components/schemas/GridInput'
          description: The puzzle. The field may also be spelled `board` or `puzzle`. With `rules` and a `size`, it may be left out for a blank grid. The other fields of `/generate`'s answer are let through.
        size:
          type: integer
          description: The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
          maximum: 25
          minimum: 2
        symbols:
          type: string
          description: The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
          maxLength: 25
          minLength: 4
        rules:
          $ref: '#/components/schemas/Rules'
          description: Rules beyond rows, columns and the usual boxes, in any combination.
        givens:
          $ref: '#/components/schemas/GridInput'
          description: The original puzzle. `grid` is then the player's board, and its wrong entries are listed.
        solution:
          $ref: '#/components/schemas/GridInput'
          description: An answer to check. `solution_matches` then tells whether it solves the puzzle.
        max_solutions:
          type: integer
          description: Where the count of solutions stops, unless more `solutions` are asked for. The default is `2`.
          maximum: 1000000
          minimum: 2
        solutions:
          type: integer
          description: How many different `solutions` to list.
          maximum: 1000
          minimum: 1
        counts:
          type: boolean
          description: Whether to give the `counts` of each digit in each cell. They need a `max_solutions` above the number of solutions. The default is `false`.
        suggest:
          oneOf:
          - type: array
            items:
              type: string
              enum:
              - given
              - killer
              - thermo
              - arrow
              - kropki
              - sandwich
              - xv
              - whisper
              - renban
              - little_killer
              - strict_kropki
              - calcudoku
              - futoshiki
          - type: string
            pattern: ^(given|killer|thermo|arrow|kropki|sandwich|xv|whisper|renban|little_killer|strict_kropki|calcudoku|futoshiki)(,(given|killer|thermo|arrow|kropki|sandwich|xv|whisper|renban|little_killer|strict_kropki|calcudoku|futoshiki))*$
          description: 'The kinds of clues to give `suggestions` of: `given`, and variants that draw clues. They have commas between them, or in JSON may be a list.'
          allOf:
          - {}
        diagnose:
          type: boolean
          description: Whether to give the `clash`, `repairs` and `rule_repairs` of a grid with no solution, and the `ambiguous_cells` of one with several. The default is `false`.
        redundant:
          type: boolean
          description: Whether to list the `redundant` clues of a grid with one solution. The default is `false`.
        candidates:
          type: boolean
          description: Whether to list the `candidates` of each cell. The default is `false`.
        geometry:
          type: boolean
          description: Whether to give the board's `geometry`. The default is `false`.
        search:
          type: boolean
          description: '`false` checks the rules only, as a page does while the player types. It never waits for long work, and gives no `mistakes` or diagnosis. The default is `true`.'
        title:
          type: string
          description: What the puzzle is called, in place of its link's or its record's title.
          maxLength: 200
          minLength: 0
        author:
          type: string
          description: Who set it, in place of its link's or its record's author.
          maxLength: 200
          minLength: 0
        time_limit_ms:
          type: integer
          description: How long the work may take, from the end of the body. It is lowered to the server's maximum.
          minimum: 1
      additionalProperties: false
    Validation:
      type: object
      description: What is known about a grid.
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
          description: How many solutions there are, or why that isn't known.
        valid:
          type: boolean
          description: No filled cells break a rule. A game is won when `valid` and `complete` are both true.
        complete:
          type: boolean
          description: No cell is blank.
        filled:
          type: integer
          description: How many digits were read.
          minimum: 0
        solution_count:
          type: integer
          format: int64
          description: The solutions found, at most `max_solutions`, or `solutions` if that is more.
          minimum: 0
        count_is_exact:
          type: boolean
          description: Whether the search ended below that number, and in time.
        solution_matches:
          type: boolean
          description: 'With `solution`, or a solution column: whether that is full, and keeps the digits of `grid` and every rule.'
        grid:
          $ref: '#/components/schemas/Grid'
          description: The grid as it was read.
        box:
          $ref: '#/components/schemas/BoxShape'
          description: Absent for a jigsaw.
        rules:
          $ref: '#/components/schemas/RulesAsRead'
          description: The rules as they were understood, if there are any.
        geometry:
          $ref: '#/components/schemas/Geometry'
          description: With `geometry`.
        title:
          type: string
          description: That of the option, the link or the record.
        author:
          type: string
          description: The same for who set the puzzle.
        conflicts:
          type: array
          items:
            $ref: '#/components/schemas/Conflict'
          description: Every rule that the filled cells break.
        mistakes:
          type: array
          items:
            $ref: '#/components/schemas/Mistake'
          description: 'With `givens`: the entries that are in no solution of theirs, and true digits that marks leave out.'
        repairs:
          type: array
          items:
            $ref: '#/components/schemas/Candidate'
          description: |-
            With `diagnose`, on `conflict` or `unsolvable`: every change of one filled cell that leaves one
            solution.
        rule_repairs:
          type: array
          items:
            $ref: '#/components/schemas/RuleRepair'
          description: The same for one changed sum or `value`, if the rules have any and there was time to try them all.
        clash:
          $ref: '#/components/schemas/ClueSet'
          description: |-
            With `diagnose`, on `conflict` or `unsolvable`: clues that have no solution together, and have one without
            any single one of them. Absent if time ran out.
        redundant:
          $ref: '#/components/schemas/ClueSet'
          description: 'With `redundant`, on `unique`: the clues that could each go on its own and leave one solution.'
        candidates:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                format: int32
                minimum: 0
          description: |-
            With `candidates`, row by row: the digits that each cell has in some solution; or without a `search`,
            those that no filled cell rules out.
        ambiguous_cells:
          type: array
          items:
            $ref: '#/components/schemas/Cell'
          description: 'With `diagnose`, on `multiple`: the cells that differ between solutions.'
        solutions:
          type: array
          items:
            $ref: '#/components/schemas/Grid'
          description: 'With `solutions`: so many of them, or all if there are fewer. They all differ.'
        counts:
          type: array
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                format: int64
                minimum: 0
          description: |-
            With `counts`, row by row: for each cell, how many solutions have each digit from 1 up. Absent unless
            `count_is_exact`.
        suggestions:
          type: array
          items:
            $ref: '#/components/schemas/Suggestion'
          description: |-
            With `suggest`: up to ten single clues that leave fewer solutions. Those that leave one come first, the
            easiest first, and then those that leave fewest. There are none unless the status is `multiple`.
        suggestions_are_best:
          type: boolean
          description: |-
            With `suggest`: false if a better clue may have been missed, as there were too many solutions to list or too
            many clues to rate, or time ran short.
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Note'
          description: What was assumed or left aside in reading the puzzle.
  responses:
    BadRequest:
      description: |-
        - `malformed_body`: the body is empty, or is broken JSON, XML or gzip.
        - `invalid_request`: a field is missing, unknown, repeated, ill-typed or out of range.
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
      headers:
        Retry-After:
          schema:
            type: integer
          description: How many seconds to wait before trying again.
          required: true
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
      description: '`body_too_large`: too many bytes or puzzles, or more memory than one request may have.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Unprocessable:
      description: The request is well-formed, but has no answer. Each route lists its codes.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    UnsupportedMediaType:
      description: '`unsupported_media_type`: multipart, or an encoding other than gzip, for which `Accept-Encoding` names ours.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
