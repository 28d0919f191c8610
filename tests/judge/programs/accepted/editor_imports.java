import java.util.*;
import sun.reflect.generics.tree.Tree;
import static jdk.nashorn.internal.objects.NativeMath.max;
// Tree problem
class Generator { public static void main(String[] args) {} }
class Solution {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(in.nextLong() + in.nextLong() + Math.max(0, 0));
    }
}
