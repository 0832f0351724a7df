package check

import "tilemaze/solver/internal/message"

type phrase = message.Text

// Parts of sentences.
var (
	textOneMove = phrase{"1 move", "1 步"}
	textMoves   = phrase{"%d moves", "%d 步"}
	textBoard   = phrase{"%v", "棋盘 %v"}
	textCell    = phrase{"(%d, %d)", "格子 (%d, %d)"}
)

// Why an answer cannot be read.
var (
	errEmpty      = phrase{"the answer is empty", "答案为空"}
	errTooLong    = phrase{"the answer is too long to check", "答案太长，无法检查"}
	errUnexpected = phrase{"cannot read the answer at %s: give a number, moves such as urdl, or a list of cells or boards", "无法读懂答案中的 %s：请给出步数、urdl 这样的操作序列，或一串坐标或棋盘"}
	errNotBoard   = phrase{"item %d of the answer is not a %d×%d board with each tile once", "答案的第 %d 项不是每个数字各出现一次的 %d×%d 棋盘"}
	errCutShort   = phrase{"item %d of the answer has %d of the %d numbers that it needs", "答案的第 %d 项只有 %d 个数，应有 %d 个"}
)

// Findings.
var (
	sayRightNumber = phrase{"right: the shortest solution has %v", "正确：最少需要 %v"}
	sayRightNone   = phrase{"right: there is no solution", "正确：确实无解"}
	sayRightMoves  = phrase{"right: reaches the goal in %v, the fewest possible", "正确：用 %v到达目标，步数最少"}
	sayRightPops   = phrase{"right: all %d pops match a BFS that tries neighbours in the order %v", "正确：%d 次出队都与按 %v 顺序扩展的广度优先搜索一致"}
	sayRightSoFar  = phrase{"right so far: the %d pops match a BFS in the order %v, which pops %v next", "到目前为止正确：%d 次出队都与按 %v 顺序扩展的广度优先搜索一致，下一个出队的是%v"}

	sayCancelled        = phrase{"the check was stopped before it could decide", "检查在得出结论前被中止"}
	sayUndecided        = phrase{"cannot decide: the search for the fewest moves stopped at its limit", "无法判断：求最少步数的搜索达到了上限"}
	sayReachesUndecided = phrase{"reaches the goal in %v, but the search for the fewest stopped at its limit", "用 %v到达了目标，但求最少步数的搜索达到了上限，无法判断是否最短"}

	sayOtherNumber      = phrase{"the shortest solution has %v, not %d", "最少需要 %v，而不是 %d 步"}
	sayNone             = phrase{"there is no solution, but the answer says %v", "此题无解，答案却是 %v"}
	sayNoneByParity     = phrase{"no moves can be right: by parity there is no solution", "任何操作序列都不对：由逆序对的奇偶性可知此题无解"}
	saySolvable         = phrase{"the answer says there is no solution, but there is one of %v", "答案是无解，但其实 %v就能到达目标"}
	saySolvableByParity = phrase{"the answer says there is no solution, but by parity there is one", "答案是无解，但由逆序对的奇偶性可知此题有解"}
	sayMiscounted       = phrase{"the way is right, but the answer says %d and makes %v", "路径正确，但答案写的是 %d，实际走了 %v"}
	sayLeavesBoard      = phrase{"move %d leaves the board: the blank cannot go %v on %v", "第 %d 步移出了棋盘：空格不能向 %v 移动，此时是%v"}
	sayLeavesMaze       = phrase{"move %d leaves the maze: %v from %v", "第 %[1]d 步走出了迷宫：从%[3]v 向 %[2]v 走"}
	sayWall             = phrase{"move %d walks into a wall: %v from %v", "第 %[1]d 步撞到了墙：从%[3]v 向 %[2]v 走"}
	sayEndsOnBoard      = phrase{"ends on this board, not the goal: %v", "最后停在%v，不是目标状态"}
	sayEndsAtCell       = phrase{"ends on this cell, not the goal: %v", "最后停在%v，不是终点"}
	sayLonger           = phrase{"reaches the goal, but %v longer than needed: %d instead of %d", "到达了目标，但多走了 %v：走了 %d 步，最少只需 %d 步"}
	sayNotAlphabetical  = phrase{"shortest, but not alphabetically first: move %d differs from %s", "步数最少，但字典序不是最小：第 %d 步与 %s 不同"}
	sayNotFirst         = phrase{"shortest, but not the first in the order %v: move %d differs from %s", "步数最少，但不是按 %v 顺序的第一个解：第 %d 步与 %s 不同"}
	sayOtherStart       = phrase{"the path begins at %v, but the start is %v", "路径从%v 开始，但起点是%v"}
	sayJump             = phrase{"move %d jumps from %v to %v, which is not one move away", "第 %d 步从%v 跳到了%v，一步走不到"}
	sayOtherPop         = phrase{"pop %d is %v, but BFS in the best-fitting order, %v, pops %v", "第 %d 次出队的是%v，但按最吻合的 %v 顺序，广度优先搜索应出队%v"}
	sayPopAfterEnd      = phrase{"pop %d is %v, but BFS in the best-fitting order, %v, has emptied its queue by then", "第 %d 次出队的是%v，但按最吻合的 %v 顺序，此时队列已经空了"}
)

// Classic mistakes.
var (
	mistakeTileLetters  = phrase{"these letters move the tile instead of the blank: swap u with d, and l with r", "这些字母表示的是数字块而不是空格的移动方向：请把 u 与 d、l 与 r 互换"}
	mistakeOpposite     = phrase{"every letter is the opposite of the move: swap u with d, and l with r", "每个字母的方向都反了：请把 u 与 d、l 与 r 互换"}
	mistakeSwapped      = phrase{"this is the answer with rows and columns swapped", "把行和列弄反了，就会得到这个答案"}
	mistakeFromOne      = phrase{"this is the answer with rows and columns counted from 1; here they count from 0", "行列从 1 开始编号就会得到这个答案；这里从 0 开始"}
	mistakeBackwards    = phrase{"this is the way written backwards, from the goal to the start: reverse it after following the parents", "路径是从目标到起点倒着写的：沿父节点回溯之后要再反转"}
	mistakeWraps        = phrase{"this is the answer when the blank wraps between rows: check its column, not only its index", "空格从一行的末尾绕到相邻一行，就会得到这个答案：除了下标，还要检查列号是否越界"}
	mistakeCountsCells  = phrase{"this is the answer when counting cells instead of moves: the start is at distance 0", "数的是格子而不是步数，就会得到这个答案：起点的距离是 0"}
	mistakeCountsBoards = phrase{"this is the answer when counting boards instead of moves: the start is at distance 0", "数的是状态而不是步数，就会得到这个答案：初始状态的距离是 0"}
	mistakeUnmarked     = phrase{"this is the answer when the start is never marked as seen, so the search goes out and back", "起点没有标记为已访问，搜索走出去又绕回来，就会得到这个答案"}
	mistakeGoal         = phrase{"this is the answer for another goal: %v", "这是另一个目标的答案：%v"}
	mistakeEvenWidth    = phrase{"this is the answer when only inversions are counted: on a board of even width the blank's row counts too", "只数逆序对就会得到这个答案：宽度为偶数时，还要算上空格所在的行"}
	mistakeTwice        = phrase{"that state was already pop %d: mark a state when it is pushed, not when it is popped", "这个状态在第 %d 次已经出队过：应在入队时而不是出队时标记"}
	mistakeStack        = phrase{"this is the order of a stack instead of a queue: a depth-first search", "这是栈而不是队列的顺序，也就是深度优先搜索"}
)
