;; Prints printed.json: what Clojure's maps and ratios do to counts, folds and Gini indices.
;; The output is kept beside it, so that CI needs no Clojure.
(require '[clojure.string :as string])

(defn json [value]
  (cond
    (map? value) (str "{" (string/join ",\n" (for [[k v] value] (str (json (name k)) ": " (json v)))) "}")
    (sequential? value) (str "[" (string/join ", " (map json value)) "]")
    :else (pr-str value)))

(def words (string/split "mouse cat bird horse fish dog goat wolf zebra otter ant yak" #" "))
(def label-lists [(take 8 words) (take 9 words) words (cons "" (map str (range 40)))
                  (range -20 20) (map #(* % 1000000000039) (range 12)) (map str "いろはにほへとちりぬるを")])
(def sides (for [n (range 5 17)] (map #(mod (quot (* % % n) 7) 4) (range n))))

(defn gini [share side]
  (- 1 (reduce + (for [c (vals (frequencies side)) :let [p (share (/ c (count side)))]] (* p p)))))

(defn impurity
  "Of a split that has one more row on its right."
  [share side]
  (double (/ (* (count side) (gini share side)) (inc (count side)))))

(println
 (json {:version (clojure-version)
        :maps (for [labels label-lists :let [votes (frequencies labels)]]
                [labels (keys votes) (key (apply max-key val votes))])
        :ratios (for [d [3 7 11 49 891] n (range 1 (min d 12))] [n d (double (/ n d))])
        :impurities (for [side sides] [side (impurity double side) (impurity identity side)])
        :chunks (for [[n k] [[7 3] [4 3] [11 5] [18 5]]]
                  [n k (partition-all (long (Math/ceil (/ n (double k)))) (range n))])}))
