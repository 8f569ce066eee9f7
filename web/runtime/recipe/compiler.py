"""Run by the runtime's version of Python: marshalled sources in, marshalled code out.

Annotations are dropped. They would add to the download, and NamedTuple would compile each at start-up.
"""

import ast
import marshal
import sys


def without_annotations(tree: ast.Module) -> ast.Module:
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.AnnAssign):
            # NamedTuple still needs to see that the field exists.
            node.annotation = ast.copy_location(ast.Constant(None), node)
    tree.body = [
        node for node in tree.body if not (isinstance(node, ast.ImportFrom) and node.module == "__future__")
    ]
    return tree


def main() -> None:
    code = {}
    for name, text in marshal.load(sys.stdin.buffer).items():
        try:
            code[name] = marshal.dumps(
                compile(without_annotations(ast.parse(text, name)), name, "exec", optimize=2)
            )
        except SyntaxError as error:
            sys.exit(f"{name}, line {error.lineno}: {error.msg}")
    marshal.dump(code, sys.stdout.buffer)


if __name__ == "__main__":
    main()
